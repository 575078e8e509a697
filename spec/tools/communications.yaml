communications.list:
  title: List emails sent
  description: >-
    Lists the mail about customers, newest first, with its text and whether it went out: confirmations, changes,
    cancellations, reminders and written messages. Replies go to the business's own inbox and are not here.
  keywords: [message history, did they get, was it sent, never received, outbox, bounced, delivery, what did we tell,
    notification log, reminder went out, what have we sent, emails sent, sent to a client, correspondence, was notified]
  tier: read
  role: staff
  reach: location
  query: MessageList
  input:
    type: object
    properties:
      customerId: {type: string, maxLength: 100, description: Only this customer's.}
      bookingId: {type: string, maxLength: 100, description: Only those about this booking.}
      unsent: {type: boolean, description: Only those that failed or were over the quota. communications.resend takes them.}
  list:
    type: object
    description: One email.
    required: [id, kind, status, customerId, customerName, recipient, subject, body, createdAt]
    properties:
      id: {type: string, description: The message's id.}
      kind:
        type: string
        enum: [confirmation, change, cancellation, reminder, message, notice]
        description: What it tells of. A notice tells the business what a customer did online, or of a stranded booking.
      status:
        type: string
        enum: [queued, sent, failed, outdated, over_quota, unsubscribed, stranded]
        description: >-
          Sent means that the mail server took it. The last four were not sent: outdated because its booking changed or began while it
          waited, over_quota because the day's quota was used up, unsubscribed at the customer's wish, and stranded because it
          is the reminder of a booking that has lost its place.
      failure:
        type: string
        enum: [address, server]
        description: "Why it failed: the address was refused, or the mail server did not take it in a day of trying."
      customerId: {type: string, description: The customer.}
      customerName: {type: string, description: Their name.}
      bookingId: {type: string, description: The booking that it is about.}
      recipient: {type: string, description: The address that it is for.}
      subject: {type: string, description: Its subject.}
      body: {type: string, description: "Its text, without the customer's private link."}
      createdAt: {type: string, format: date-time, description: When it was queued.}
      sentAt: {type: string, format: date-time, description: When it was sent.}
  examples:
    - title: One customer's mail
      arguments: {customerId: cus_1k4v7c2m9qa8xw3e5r6t}

communications.send:
  title: Email customers
  description: >-
    Emails your text to chosen customers, or to everyone booked in a session or on a day, 500 at most. Each gets their own copy,
    with a link to unsubscribe, and replies go to the business. Those who have unsubscribed are left out. There is a daily quota.
    Booking, moving and cancelling already email the customer.
  keywords: [send a message, tell, let them know, notify, write to, contact, announce, warn, remind, apologise, chase payment,
    running late, everyone in the class, drop a line, send a note, reach out, get in touch, inform, invite, ping, text,
    email clients about, email everyone, email a customer, message people about, give notice, newsletter, thank]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: false, ifWrong: Mail cannot be called back.}
  problems: [not-found, no-recipients, mail-quota]
  input:
    type: object
    required: [subject, body]
    properties:
      customerIds:
        type: array
        minItems: 1
        maxItems: 500
        uniqueItems: true
        items: {type: string, maxLength: 100}
        description: "These customers. Give one of customerIds, bookingId, sessionId and date."
      bookingId: {type: string, maxLength: 100, description: This booking's customer.}
      sessionId: {type: string, maxLength: 100, description: Everyone with a seat in this session.}
      date: {type: string, format: date, description: Everyone with a booking that starts on this day.}
      subject: {type: string, minLength: 1, maxLength: 200, pattern: '\S', x-expected: text that is not blank, description: The subject.}
      body: {type: string, minLength: 1, maxLength: 10000, pattern: '\S', x-expected: text that is not blank, description: "Plain text, sent as written."}
  output:
    type: object
    required: [queued, unreachable, unsubscribed]
    properties:
      queued: {type: integer, description: "How many emails will go out: one for each address, and none from a demo."}
      unreachable: {type: array, items: {$ref: Contact}, description: Customers who have no email address.}
      unsubscribed: {type: array, items: {$ref: Contact}, description: Customers who have asked for no written messages.}
  examples:
    - title: One customer
      arguments: {customerIds: [cus_1k4v7c2m9qa8xw3e5r6t], subject: Your racquet, body: It is restrung and waiting at the desk.}
    - title: Everyone in a class
      arguments: {sessionId: ses_1k4v7c2m9qa8xw3e5r6t, subject: Indoors tonight, body: "Rain is forecast, so please bring indoor shoes."}

communications.resend:
  title: Resend failed emails
  description: >-
    Queues again the emails that failed or were over the quota, each to the address that its booking or customer has now. It leaves
    out, and names, those that are no longer true or wanted. Find them with communications.list, and correct an address with
    customers.save and updateBookings.
  keywords: [send again, retry, redeliver, bounced, undelivered, failed mail, mail outage]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: false, ifWrong: Mail cannot be called back.}
  problems: [not-found, no-recipients, mail-quota]
  input:
    type: object
    properties:
      ids:
        type: array
        minItems: 1
        maxItems: 500
        uniqueItems: true
        items: {type: string, maxLength: 100}
        description: These messages. Give ids or since.
      since: {type: string, format: date, description: "All that were written on or after this day, 500 at most."}
  output:
    type: object
    required: [queued, skipped]
    properties:
      queued: {type: integer, description: How many emails will go out.}
      skipped: {type: integer, description: How many were left out.}
  examples:
    - title: One message
      arguments: {ids: [msg_1k4v7c2m9qa8xw3e5r6t]}

communications.get_subscription:
  title: See whether one has unsubscribed
  description: Says whether the address that an unsubscribe link was mailed to gets the business's written messages.
  tier: read
  role: visitor
  reach: business
  problems: [not-found]
  input:
    type: object
    required: [token]
    properties:
      token: {type: string, maxLength: 200, description: The token of the mailed link.}
  output: {$ref: Subscription}
  examples:
    - title: By the link
      arguments: {token: the-token-in-the-link}

communications.set_subscription:
  title: Unsubscribe, or undo that
  description: Stops or restarts the business's written messages to the address that an unsubscribe link was mailed to.
  tier: write
  role: visitor
  reach: business
  risk: {reversible: true, ifWrong: The customer misses the business's messages.}
  problems: [not-found]
  input:
    type: object
    required: [token, subscribed]
    properties:
      token: {type: string, maxLength: 200, description: The token of the mailed link.}
      subscribed: {type: boolean, description: False stops them.}
  output: {$ref: Subscription}
  examples:
    - title: Unsubscribe
      arguments: {token: the-token-in-the-link, subscribed: false}
