# Scheduling

slot-taken:
  status: 409
  title: Time taken
  meaning: The offer can be booked at that time, but no resource, member of staff or seat is free for it.
  action: Choose one of the nearest free times, or look further with availability.search.
  members:
    type: object
    required: [nearest]
    properties:
      nearest: {type: array, items: {$ref: FreeTime}, description: "The free times closest to the one asked for, in order."}

not-bookable:
  status: 422
  title: Cannot be booked
  meaning: The business's rules do not allow it, whatever else is booked. The detail names the rule, such as opening hours, notice, length or party size.
  action: Change what the detail names, or take a time from availability.search.
  members:
    type: object
    required: [nearest]
    properties:
      nearest: {type: array, items: {$ref: FreeTime}, description: "The free times closest to the one asked for, if another time would help."}

booking-state:
  status: 409
  title: Wrong booking status
  meaning: The booking's status does not allow this. A cancelled booking cannot be changed again.
  action: Read the booking with bookings.get, and make a new one if it is needed.

session-state:
  status: 409
  title: Session cannot be changed so
  meaning: The session is cancelled or over, or more seats are booked than it would have.
  action: Read the session with sessions.list before changing it.

booking-paused:
  status: 403
  title: Online booking is paused
  meaning: The business is not taking bookings on its site for now.
  action: Contact the business to book.

change-too-late:
  status: 409
  title: Too late to change online
  meaning: The booking starts sooner than the notice that the business asks for cancelling or moving it.
  action: Contact the business to change it.

import-invalid:
  status: 422
  title: The file cannot be imported
  meaning: The file has no usable header, is too long, or has bad rows. The errors list names each by its line. Nobody was imported.
  action: Correct those lines and send the file again, or set skipBadRows to import the other rows.

refund-exceeds-payment:
  status: 409
  title: Refund larger than what was paid
  meaning: An order's refunds cannot add up to more than its payments.
  action: Read the order with orders.get, and refund no more than is left.

order-state:
  status: 409
  title: Not possible for this order
  meaning: The order has nothing due or overpaid for the amount to default to, or the discount is larger than its total.
  action: Read the order with orders.get, and give an amount that fits.

no-recipients:
  status: 409
  title: Nobody to email
  meaning: Nobody is booked then, each customer has no email address or has unsubscribed, or no message is fit to be sent again.
  action: Check who is meant, add their addresses with customers.save, or have someone phone them.

mail-quota:
  status: 429
  title: Daily mail used up
  meaning: These emails would take the business past its quota for this UTC day, so none was sent.
  action: Write to fewer customers, wait until resetsAt, or ask whoever runs the server to raise the quota.
  retryable: true
  members: {$ref: Ceiling}
