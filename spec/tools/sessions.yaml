sessions.list:
  title: List class sessions
  description: >-
    Lists the sessions of classes by day and start, full ones too, with who leads each and the seats taken and left.
    With no dates it gives those from today on. For the people in one, use attendance.list.
  keywords: [timetable, classes this week, lessons, workshops, courses, events, how full, spots left, places left, who is teaching, group sessions]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    properties:
      from: {type: string, format: date, description: "The first day. Left out, it is today."}
      to: {type: string, format: date, description: "The last day, included."}
      location: {type: string, maxLength: 64, description: "Only at this location, by key or id."}
      offer: {type: string, maxLength: 64, description: "Only of this offer, by key or id."}
      staff: {type: string, maxLength: 64, description: "Only those that this person leads, by key or id."}
      resource: {type: string, maxLength: 64, description: "Only in this room or court, by key or id."}
      includeCancelled: {type: boolean, default: false, description: Lists cancelled sessions too.}
      includeObstacles: {type: boolean, default: false, description: Says of each session that cannot run why not.}
  list: {$ref: Session}
  examples:
    - title: A week of one class
      arguments: {offer: cardio-tennis, from: 2027-03-15, to: 2027-03-21}

sessions.create:
  title: Add a class session
  description: >-
    Puts one session of a class on the timetable, and holds its room and coach. It can be outside opening hours, but not on a closed day.
    For a class that repeats every week, add a series to the tenant document with config.apply.
  keywords: [extra class, one-off, put on a workshop, run a clinic, hold an event, new session, add to the timetable, masterclass, group lesson]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: true, ifWrong: "Its room and coach are closed to other bookings, and customers may book it before it is cancelled."}
  problems: [not-found, slot-taken, not-bookable]
  input:
    type: object
    required: [offer, start]
    properties:
      offer: {type: string, maxLength: 64, description: The key or id of an offer whose shape is session.}
      start: {type: string, format: moment, description: When it starts; without an offset it is local time.}
      location: {type: string, maxLength: 64, description: The location's key or id. Needed only if several have the offer.}
      duration: {type: integer, minimum: 5, maximum: 1440, description: "Minutes. Left out, it is the offer's."}
      seats: {type: integer, minimum: 1, maximum: 10000, description: "How many can come. Left out, it is the offer's number."}
      staff: {type: string, maxLength: 64, description: "Who leads it, by key or id. Left out, it is whichever of the offer's staff is free."}
      resource: {type: string, maxLength: 64, description: "Where it is held, by key or id. Left out, it is whichever of the offer's kind is free."}
  output: {$ref: Session}
  examples:
    - title: An extra class on a Sunday
      arguments: {offer: cardio-tennis, start: "2027-03-21T10:00", seats: 16}

sessions.update:
  title: Change a class session
  description: >-
    Changes the time, length, seats, coach or room of one session. Its bookings move with it, and their customers are told of a new time or coach.
    The rest of its weekly series stays as it is.
  keywords: [move the class, start later, substitute, cover teacher, stand-in, swap instructor, different studio, more spots,
    add places, class size, raise capacity, reschedule class, someone else is teaching, take over the class, allow more people,
    bigger class, raise the limit, fewer places, workshop, push the class back, delay the class, start the class earlier,
    class time, longer class, change the room for a class]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: false, ifWrong: "Everyone booked is mailed the change, and the old time may be taken."}
  problems: [not-found, session-state, slot-taken, not-bookable]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The session's id.}
      start: {type: string, format: moment, description: The new start; without an offset it is local time.}
      duration: {type: integer, minimum: 5, maximum: 1440, description: The new length in minutes.}
      seats: {type: integer, minimum: 1, maximum: 10000, description: "The new number of seats, no fewer than are booked."}
      staff: {type: string, maxLength: 64, description: "Who leads it, by key or id. Anyone who works at the location can."}
      resource: {type: string, maxLength: 64, description: "Where it is held, by key or id."}
      message: {type: string, maxLength: 2000, description: A line for the customers' mail.}
  output: {$ref: Session}
  examples:
    - title: Start a class an hour later
      arguments: {id: ses_1k4v7c2m9qa8xw3e5r6t, start: "2027-03-02T19:00"}
    - title: Give a class to another coach
      arguments: {id: ses_1k4v7c2m9qa8xw3e5r6t, staff: jordan, message: Jordan is standing in tonight.}

sessions.cancel:
  title: Cancel class sessions
  description: >-
    Calls off one session, or every session on some days for a coach, offer, room or location. Each booking in them is cancelled
    and its customer told, in one approval. Give id, or from with any of the filters. It gives no money back: orders.refund does.
  keywords: [call off the class, coach is ill, instructor sick, teacher can't come, rained off, not running, scrap tonight's classes,
    too few signed up, tell everyone booked]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: false, ifWrong: "Everyone booked loses their seat and is mailed. They would each have to book again."}
  problems: [not-found, session-state]
  input:
    type: object
    properties:
      id: {type: string, maxLength: 64, description: One session's id.}
      from: {type: string, format: date, description: "In place of id: the first day. Sessions that are over are left alone."}
      to: {type: string, format: date, description: "The last day, included. Left out, it is from."}
      staff: {type: string, maxLength: 64, description: "Only those that this person leads, by key or id."}
      offer: {type: string, maxLength: 64, description: "Only of this offer, by key or id."}
      resource: {type: string, maxLength: 64, description: "Only in this room or court, by key or id."}
      location: {type: string, maxLength: 64, description: "Only at this location, by key or id."}
      reason: {type: string, maxLength: 2000, description: "Why. The customers' mail gives it."}
  output:
    type: object
    required: [sessions, bookingsCancelled]
    properties:
      sessions: {type: array, items: {$ref: Session}, description: The sessions that were cancelled.}
      bookingsCancelled: {type: integer, description: How many bookings went with them.}
  examples:
    - title: Cancel one session
      arguments: {id: ses_1k4v7c2m9qa8xw3e5r6t, reason: The courts are flooded.}
    - title: A coach is ill for a day
      arguments: {staff: alex, from: 2027-03-16, reason: Alex is unwell. We are sorry.}
