bookings.list:
  title: List bookings
  description: >-
    Lists bookings by day and start, for a period, a customer, an offer, a member of staff or a resource.
    With no dates it gives those from today on, or all of one customer's. For a whole day at a glance use schedule.get.
  keywords: [appointments, reservations, upcoming, past visits, visit history, when is their next, last came in, find a booking,
    cancellations, cancelled, no-shows, missed appointments]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    properties:
      from: {type: string, format: date, description: The first day.}
      to: {type: string, format: date, description: "The last day, included."}
      customerId: {type: string, maxLength: 64, description: "Only this customer's, from customers.search."}
      latestFirst: {type: boolean, description: "True lists the customer's bookings backwards, as for their last visit. It needs customerId."}
      status: {$ref: BookingStatus, description: "Only those with this status. Left out, all are listed, cancelled ones too."}
      location: {type: string, maxLength: 64, description: "Only at this location, by key or id."}
      offer: {type: string, maxLength: 64, description: "Only of this offer, by key or id."}
      staff: {type: string, maxLength: 64, description: "Only with this person, by key or id."}
      resource: {type: string, maxLength: 64, description: "Only on this court, room or table, by key or id."}
  list: {$ref: Booking}
  examples:
    - title: One coach's week
      arguments: {staff: alex, from: 2027-03-15, to: 2027-03-21}

bookings.get:
  title: Read a booking
  description: Gives one booking by its id, with its customer, time, place, status and what is still to pay.
  keywords: [booking details, appointment details, reservation details, confirmation number, reference, is it confirmed, which court or room]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The booking's id.}
  output: {$ref: Booking}
  examples:
    - title: Read one booking
      arguments: {id: bk_1k4v7c2m9qa8xw3e5r6t}

bookings.create:
  title: Make a booking
  description: >-
    Books a slot, seats in a session or a stay for a new or known customer, opens its order and mails the confirmation.
    Give offer and a start from availability.search, or session; and give customer or customerId.
    A refusal names the nearest free times.
  keywords: [book in, reserve, reservation, new appointment, put down for, pencil in, sign up for a class, enrol, add to a class,
    walk-in, table for, hold a room, schedule someone, get someone into a class, wants to join, wants to come, fit someone in,
    slot in, make a booking, would like a table, wants a room, schedule an appointment]
  tier: propose
  role: staff
  reach: location
  risk: {reversible: true, ifWrong: "The time is closed to others and the customer is mailed a confirmation. It can be cancelled, which mails them again."}
  problems: [not-found, slot-taken, not-bookable]
  input:
    type: object
    properties:
      offer: {type: string, maxLength: 64, description: The offer's key or id. Not needed with session.}
      start: {type: string, format: moment, description: "When it starts; without an offset it is local time. For a stay, the date of arrival. Not needed with session."}
      session: {type: string, maxLength: 64, description: The id of the session to take seats in.}
      customer: {$ref: CustomerDetails}
      customerId: {type: string, maxLength: 64, description: "A known customer's id, in place of customer."}
      location: {type: string, maxLength: 64, description: The location's key or id. Needed only if several have the offer.}
      staff: {type: string, maxLength: 64, description: "With this person, by key or id. Left out, it is whoever is free."}
      resource: {type: string, maxLength: 64, description: "This court, room or table, by key or id. Left out, it is the smallest free one that fits."}
      partySize: {type: integer, minimum: 1, maximum: 10000, description: "How many people. Left out, it is the offer's smallest party."}
      duration: {type: integer, minimum: 5, maximum: 1440, description: "Minutes, if the offer has several lengths."}
      nights: {type: integer, minimum: 1, maximum: 90, description: "The length of a stay. Left out, it is the shortest allowed."}
      notes: {type: string, maxLength: 2000, description: Anything that the staff should know.}
      answers: {$ref: Answers, description: "Answers to the offer's form, by the key of each question. They can follow later with forms.submit."}
      waiveNotice: {type: boolean, default: false, description: "Books with less than the offer's notice, or a time that has just begun, as for a walk-in."}
  output: {$ref: Booking}
  examples:
    - title: Book a court for a new customer
      arguments: {offer: court-hire, start: "2027-03-13T09:00", customer: {name: Priya Shah, email: priya@example.com}}
    - title: Two seats in a class for a known customer
      arguments: {session: ses_1k4v7c2m9qa8xw3e5r6t, customerId: cus_1k4v7c2m9qa8xw3e5r6t, partySize: 2}

bookings.reschedule:
  title: Move or change a booking
  description: >-
    Moves a booking to another time, session, person or resource, or changes its length or party, and tells the customer.
    What is left out stays, the member of staff included. The price agreed stays unless the length or party changes.
  keywords: [reschedule, move appointment, change the time, different day, push back, bring forward, postpone, earlier, later, swap, switch, shift,
    rebook, extend a stay, extra night, longer, shorter, more people, change party size, other court, reassign]
  tier: propose
  role: staff
  reach: location
  risk: {reversible: false, ifWrong: "The customer is mailed the new time, and someone else may take the old one."}
  problems: [not-found, booking-state, slot-taken, not-bookable]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The booking's id.}
      start: {type: string, format: moment, description: "The new start; without an offset it is local time. For a stay, the date of arrival."}
      session: {type: string, maxLength: 64, description: The id of another session of the same offer.}
      location: {type: string, maxLength: 64, description: "Another location, by key or id."}
      staff: {type: string, maxLength: 64, description: "Another person, by key or id."}
      anyStaff: {type: boolean, default: false, description: Takes whoever is free in place of the same person.}
      resource: {type: string, maxLength: 64, description: "Another court, room or table, by key or id. Left out, it keeps its own if that is free, and someone who has checked in is given no other."}
      partySize: {type: integer, minimum: 1, maximum: 10000, description: The new number of people.}
      duration: {type: integer, minimum: 5, maximum: 1440, description: The new length in minutes.}
      nights: {type: integer, minimum: 1, maximum: 90, description: The new length of a stay.}
      waiveNotice: {type: boolean, default: false, description: Allows a new time with less than the offer's notice.}
      message: {type: string, maxLength: 2000, description: A line for the customer's mail.}
  output: {$ref: Booking}
  examples:
    - title: Move a booking to Friday afternoon
      arguments: {id: bk_1k4v7c2m9qa8xw3e5r6t, start: "2027-03-19T15:00"}

bookings.cancel:
  title: Cancel a booking
  description: >-
    Cancels one customer's booking, frees its time or seats, cancels its order and tells the customer. It gives no money back:
    orders.refund does. Use bookings.reschedule to move it instead, and sessions.cancel to call off a whole class.
  keywords: [call off, can't make it, not coming any more, drop out, pull out, take off the class, remove appointment, delete reservation,
    scrap, free up the slot]
  tier: propose
  role: staff
  reach: location
  risk: {reversible: false, ifWrong: "The customer is mailed that it is cancelled, and someone else may take the time."}
  problems: [not-found, booking-state]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The booking's id.}
      reason: {type: string, maxLength: 2000, description: "Why. The customer's mail gives it."}
  output: {$ref: Booking}
  examples:
    - title: Cancel one booking
      arguments: {id: bk_1k4v7c2m9qa8xw3e5r6t, reason: Cancelled at your request.}

bookings.check_in:
  title: Check a customer in
  description: >-
    Marks that the customer of a booking has arrived. Find the booking's id with schedule.get or attendance.list.
    It is refused before the booking's day. Checking in twice changes nothing, and attendance.record undoes it.
  keywords: [arrived, is here, just walked in, turned up, showed up, at the front desk, sign in, scan at the door, seat the party,
    guest arrival, here for an appointment, sign someone in for the class, in reception, in the waiting room, come in, check-in,
    got here, has come, sit them down, hand over the key]
  tier: write
  role: staff
  reach: location
  risk: {reversible: true, ifWrong: Someone is counted as present who is not. No message is sent and no money moves.}
  problems: [not-found, booking-state]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The booking's id.}
  output: {$ref: BookingMark}
  examples:
    - title: Check in one booking
      arguments: {id: bk_1k4v7c2m9qa8xw3e5r6t}
      result: {id: bk_1k4v7c2m9qa8xw3e5r6t, status: checked_in}
