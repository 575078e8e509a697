Named:
  description: An item of the business's setup.
  type: object
  required: [id, key, name]
  properties:
    id: {type: string, description: Its id.}
    key: {type: string, description: "Its key, which works wherever its id does."}
    name: {type: string, description: Its name.}

BookingStatus:
  description: Where a booking stands.
  type: string
  enum: [confirmed, checked_in, no_show, cancelled]

Booking:
  description: A customer's slot, seats in a session, or stay.
  type: object
  required: [id, status, shape, start, end, partySize, offer, location, customer, source, createdAt]
  properties:
    id: {type: string, description: The booking's id.}
    status: {$ref: BookingStatus}
    shape: {$ref: Shape}
    start: {type: string, format: date-time, description: "When it starts, with the location's offset."}
    end: {type: string, format: date-time, description: When it ends.}
    nights: {type: integer, description: The length of a stay.}
    partySize: {type: integer, description: How many people are coming.}
    offer: {$ref: Named, description: What was booked.}
    location: {$ref: Named, description: Where.}
    resource: {$ref: Named, description: "The court, room or table."}
    staff: {$ref: Named, description: Who gives it.}
    sessionId: {type: string, description: The session that the seats are in.}
    customer: {$ref: Contact}
    order: {$ref: BookingOrder}
    notes: {type: string, description: Notes from the customer or the staff.}
    source: {type: string, enum: [staff, agent, online], description: Who made it.}
    createdAt: {type: string, format: date-time, description: When it was made.}
    checkedInAt: {type: string, format: date-time, description: When the customer arrived.}
    cancelledAt: {type: string, format: date-time, description: When it was cancelled.}
    cancelReason: {type: string, description: Why it was cancelled.}
    cancelledLate: {type: boolean, description: True if it was cancelled with less than the offer's notice.}

BookingOrder:
  description: What a booking costs. A free booking has no order.
  type: object
  required: [id, status, total, balance, currency]
  properties:
    id: {type: string, description: The order's id.}
    status: {$ref: OrderStatus}
    total: {type: integer, description: "What is owed in all, in minor units."}
    balance: {type: integer, description: "What is still to pay; below zero, the customer is owed."}
    currency: {type: string, description: The ISO 4217 code.}

SessionStatus:
  description: Whether a session is going ahead.
  type: string
  enum: [scheduled, cancelled]

Session:
  description: One meeting of a class, with its seats.
  type: object
  required: [id, status, start, end, offer, location, seats, seatsTaken, seatsLeft]
  properties:
    id: {type: string, description: The session's id.}
    status: {$ref: SessionStatus}
    start: {type: string, format: date-time, description: "When it starts, with the location's offset."}
    end: {type: string, format: date-time, description: When it ends.}
    offer: {$ref: Named, description: The class.}
    location: {$ref: Named, description: Where.}
    resource: {$ref: Named, description: The room or court.}
    staff: {$ref: Named, description: Who leads it.}
    seats: {type: integer, description: Seats in all.}
    seatsTaken: {type: integer, description: Seats booked.}
    seatsLeft: {type: integer, description: Seats free.}
    series: {type: string, description: The key of the weekly series that it belongs to.}
    obstacle: {type: string, description: "With includeObstacles, why it cannot run, if it cannot."}

FreeTime:
  description: A time that can be booked.
  type: object
  required: [start, end, price, currency]
  properties:
    start: {type: string, format: date-time, description: "When it starts, with the location's offset. Pass it to bookings.create."}
    end: {type: string, format: date-time, description: When it ends.}
    price: {type: integer, description: "What this booking would cost, in minor units."}
    currency: {type: string, description: The ISO 4217 code.}
    session: {type: string, description: The session's id.}
    seatsLeft: {type: integer, description: Seats free in the session.}
    staff: {type: string, description: The key of the person who would give it.}
    resource: {type: string, description: The key of the resource that it would get.}
    newStaff: {type: string, description: "For a booking that is moving, that person's name if they are not its own."}
    newResource: {type: string, description: "For a booking that is moving, that resource's name if it is not its own."}

BookingMark:
  description: A booking's status after attendance was recorded.
  type: object
  required: [id, status]
  properties:
    id: {type: string, description: The booking's id.}
    status: {$ref: BookingStatus}

Attendee:
  description: One line of a register.
  type: object
  required: [id, status, customer, partySize, offer, start]
  properties:
    id: {type: string, description: "The booking's id, for bookings.check_in and attendance.record."}
    status: {$ref: BookingStatus}
    customer: {$ref: Contact}
    partySize: {type: integer, description: How many people.}
    offer: {type: string, description: The offer's name.}
    start: {type: string, format: date-time, description: When it starts.}
    sessionId: {type: string, description: The session.}
    checkedInAt: {type: string, format: date-time, description: When they arrived.}

Unavailable:
  description: A closure of a location, a block on a resource, or someone's time off.
  type: object
  required: [kind, key, start, end]
  properties:
    kind: {type: string, enum: [closure, block, time_off], description: Which it is.}
    key: {type: string, description: Its key in the tenant document.}
    subject: {$ref: Named, description: "The location, resource or person. A closure of every location has none."}
    start: {type: string, format: date-time, description: When it starts.}
    end: {type: string, format: date-time, description: When it ends.}
    hours: {$ref: Periods, description: "The special hours of a closure, if it is not closed all day."}
    reason: {type: string, description: Why.}

Schedule:
  description: What is on for some days. Only bookings are paged; the other lists come with the first page.
  type: object
  required: [from, to, bookings, staying, sessions, unavailable]
  properties:
    from: {type: string, format: date, description: The first day.}
    to: {type: string, format: date, description: The last day.}
    bookings: {type: array, items: {$ref: Booking}, description: "Bookings that start on these days, in order, without cancelled ones."}
    staying: {type: array, items: {$ref: Booking}, description: Stays that began earlier and reach the first day.}
    sessions: {type: array, items: {$ref: Session}, description: "Class sessions, in order; the first 1,000."}
    unavailable: {type: array, items: {$ref: Unavailable}, description: "Closures, blocks and time off."}
    nextCursor: {type: string, description: Present when there are more bookings. Send it as cursor.}
