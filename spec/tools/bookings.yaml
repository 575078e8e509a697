bookings.list:
  title: List bookings
  description: >-
    Lists bookings by day and start, for a period, a customer, an offer, a member of staff or a resource.
    With no dates it gives those from today on, or all of one customer's. For a whole day at a glance use schedule.get.
  keywords: [appointments, reservations, upcoming, past visits, visit history, when is their next, last came in, find a booking,
    cancellations, cancelled, no-shows, missed appointments]
  phrasings: [show me her bookings, when is his next appointment, list all reservations for next month, who didn't show up last week,
    which bookings were cancelled, how often has she been in, find the booking under that name, has he got anything booked,
    what has this client had before, when was her last visit, does she have a reservation with us, how many lessons has he missed,
    look up their past stays, all appointments with that stylist in March, who has booked the tasting menu, what time is he booked for,
    what appointments does he have coming up, show all the bookings for this customer, list the no-shows this month,
    when did they last stay with us, is she booked in this week, find the reservation for Johnson, what's been cancelled today,
    give me his booking history, how many times has she come this year, all the reservations for Friday,
    which bookings does that coach have next week, when's her next lesson, did he book anything for March,
    search the bookings for that family, who has reserved court 1 this month, show upcoming stays, has she ever had a massage with us,
    list everything booked for next weekend]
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
  phrasings: [open that booking, what time is that appointment, which room are they in, how many people is that reservation for,
    is the booking confirmed, look up this booking reference, are there any special requests on it, who is that appointment with,
    when was this booking made, tell me more about this one, what's the status of that reservation, which table did we give them,
    was it booked online, how many nights is that stay, what does the note on the booking say, show me that reservation,
    give me the details of her appointment, what did he book exactly, what time are they due, how long is that appointment,
    which court are they on, who made this booking, did they ask for anything special, when do they check out,
    is that one cancelled or still on, what service is she having, check booking number 4821, how big is the party, who's she seeing,
    bring up this appointment, any notes on the seven o'clock table, what dates is that booking for, has that guest checked in]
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
  phrasings: [book her in for Tuesday at ten, make a reservation for two, he wants a lesson on Friday, put them in room 5 for the weekend,
    add him to tonight's class, I've got a walk-in for a trim, she'd like a massage at four, grab court 2 for them at six,
    set up an appointment with the physio, save a table for the Garcias at eight, sign her up for the workshop,
    schedule a follow-up in two weeks, a couple wants to stay for two nights, give him the three o'clock,
    stick her in with the new stylist tomorrow, take a booking for a party of five, get him a spot in spin,
    book him a haircut tomorrow at noon, reserve court 3 for her on Sunday, "new booking for the Patels, four people at seven",
    she wants to come in for highlights on Saturday, get him in with the doctor on Monday, put her name down for yoga,
    they need a twin room from Friday to Sunday, make an appointment for a new patient, pop him in at half four,
    add a reservation for tonight, he'd like a PT session on Wednesday, pencil her in for a facial, enrol the twins in Saturday's class,
    hold a table for six on the 14th, schedule her first piano lesson, can you book a couples massage, lock in the 10am for him,
    "she's on the phone wanting Thursday at two, take it", a gentleman wants a shave at five, rebook her for six weeks' time]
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
  phrasings: [move her to Friday, change his appointment to four o'clock, they want to come at eight instead of seven,
    can she do next week instead, put his lesson back half an hour, they're staying an extra night, "it's six people now, not four",
    switch them to a different room, give her appointment to another stylist, he needs a different time, bump the reservation to Sunday,
    they're arriving a day later, make it ninety minutes rather than sixty, swap him into the later class, she's asked to change days,
    they're leaving a day early, shift their table to half past, reschedule his appointment, she wants to move to the morning,
    change their booking to Saturday, can we make it seven thirty instead, "he's running late, push him to three",
    move the lesson to next Tuesday, they'd like to extend their stay, the table of four is now five, put her with a different therapist,
    swap their court to number 2, "she can't do Monday, how about Wednesday", bring the massage forward to eleven, postpone it a week,
    change the dates of their stay, move them to a bigger table, he wants a longer session, transfer her to Thursday's class,
    they've asked for an earlier time, move the guests to room 9, slide his cut to after lunch]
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
  phrasings: [cancel her appointment, he's not coming tomorrow, they've called to cancel, she's ill and won't make her lesson,
    delete that reservation, take him out of tonight's class, they don't need the room any more, the table for four has pulled out,
    he wants to call off his session, "remove the booking, it was a mistake", free up her slot, their trip is off,
    she has to drop her two o'clock, they no longer want the table, something came up and he can't come, strike that booking,
    cancel the booking, she rang to say she can't come, he's cancelled for Friday, scrap their reservation,
    the guests aren't coming after all, take her off tomorrow's list, drop his lesson this week, cancel the seven o'clock table,
    she wants out of the yoga class, "release the court, they've bailed", wipe that appointment, he's got covid and needs to cancel,
    the wedding party has cancelled their rooms, get rid of the duplicate booking, unbook him, she won't be needing her massage,
    they've changed their plans and won't be staying, clear his appointment from the diary, give up her place in spin]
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
  phrasings: [she's here, check him in, they've just arrived, my ten o'clock is in reception, the guests are at the desk,
    he's turned up for his lesson, mark her as arrived, the party has been seated, the patient is in the waiting room, scan this member in,
    they've picked up their room key, he's in the chair now, she just came through the door, the next client has shown up,
    let the system know they made it in, check in the Browns, he's arrived, she's at the front desk for her facial,
    my next patient is here, they're here for their table, the two o'clock just got here, mark him as here,
    "the guests have turned up, check them into their room", she's walked in for yoga, he's waiting in the lobby, sign her in,
    the student has arrived for piano, they've sat down, the four for court 2 are here, she's early but she's here, he just badged in,
    our seven thirty has shown up, "tick her in, she's just come in"]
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
