# The tenant document. No field has a default here, because absent means "leave
# it alone"; each description says what a new item starts with.

TenantDocument:
  description: >-
    A business as one document. Items are matched by key and merged field by field; what is left out stays
    as it is, and an item is removed only by archived: true.
  type: object
  x-document: true
  properties:
    business: {$ref: BusinessConfig}
    locations: {type: array, maxItems: 100, items: {$ref: LocationConfig}, description: "Where the business trades, with opening hours."}
    closures: {type: array, maxItems: 2000, items: {$ref: ClosureConfig}, description: Days that are closed or have special hours.}
    resources: {type: array, maxItems: 2000, items: {$ref: ResourceConfig}, description: "Courts, rooms, tables and chairs."}
    blocks: {type: array, maxItems: 5000, items: {$ref: BlockConfig}, description: Times when a resource cannot be booked.}
    staff: {type: array, maxItems: 1000, items: {$ref: StaffConfig}, description: The people whom customers book.}
    timeOff: {type: array, maxItems: 5000, items: {$ref: TimeOffConfig}, description: Times when a member of staff is away.}
    forms: {type: array, maxItems: 200, items: {$ref: FormConfig}, description: Questions for customers.}
    offers: {type: array, maxItems: 1000, items: {$ref: OfferConfig}, description: "What customers book, with prices."}
    series: {type: array, maxItems: 500, items: {$ref: SeriesConfig}, description: The weekly timetable of sessions.}

Key:
  description: A lasting name for the item, in lower-case letters, digits and hyphens, such as court-1. It works wherever an id does.
  type: string
  pattern: "^[a-z0-9]+(-[a-z0-9]+)*$"
  x-expected: lower-case letters and digits, with single hyphens between them, such as court-1
  maxLength: 64

Periods:
  description: Periods of a day, such as 09:00-17:00. One that ends no later than it starts, such as 18:00-02:00, runs past midnight.
  type: array
  maxItems: 8
  items:
    type: string
    pattern: "^([01]?[0-9]|2[0-3]):[0-5][0-9] ?[-–] ?(([01]?[0-9]|2[0-3]):[0-5][0-9]|24:00)$"
    x-expected: a start and an end on the 24-hour clock, such as 09:00-17:00

WeeklyHours:
  description: Hours by weekday, in local time. An empty list is closed. A day left out stays as it is; on a new item it is closed.
  type: object
  properties:
    mon: {$ref: Periods}
    tue: {$ref: Periods}
    wed: {$ref: Periods}
    thu: {$ref: Periods}
    fri: {$ref: Periods}
    sat: {$ref: Periods}
    sun: {$ref: Periods}

Weekday:
  description: A day of the week.
  type: string
  enum: [mon, tue, wed, thu, fri, sat, sun]

Shape:
  description: "How an offer is booked: a slot of time (court, haircut, table), seats in a session (class), or a stay of nights."
  type: string
  enum: [slot, session, stay]

PricePer:
  description: What a price is for. A stay's price is for each night as well.
  type: string
  enum: [booking, person, hour]

BusinessConfig:
  description: The business's own details and settings.
  type: object
  properties:
    name: {type: string, minLength: 1, maxLength: 120, description: The name that customers see.}
    description: {type: string, maxLength: 2000, description: A few lines for the booking site.}
    timezone: {type: string, maxLength: 64, description: "An IANA time zone, such as Europe/Berlin. New locations start with it."}
    currency: {type: string, pattern: "^[A-Z]{3}$", x-expected: "an ISO 4217 code in capitals, such as EUR", description: "An ISO 4217 code, such as EUR. It cannot change once there are orders."}
    email: {type: string, minLength: 1, maxLength: 254, description: "Where customers' replies and news of online bookings go. The booking site shows it, unless someone signs in with it."}
    phone: {type: string, maxLength: 40, description: A number for customers to call.}
    website: {type: string, format: uri, maxLength: 500, description: The business's own website.}
    bookingPaused: {type: boolean, description: Stops new bookings on the booking site. Staff and agents can still book.}
    reminderHours: {type: integer, minimum: 0, maximum: 336, description: Hours before a booking that its reminder is mailed; 0 sends none. Starts at 24.}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [description, email, phone, website]}

LocationConfig:
  description: A place where the business trades. A new one needs a name.
  type: object
  required: [key]
  properties:
    key: {$ref: Key}
    name: {type: string, minLength: 1, maxLength: 120, description: The name that customers see.}
    timezone: {type: string, maxLength: 64, description: An IANA time zone. Starts as the business's.}
    address: {type: string, maxLength: 500, description: The street address.}
    phone: {type: string, maxLength: 40, description: This location's number.}
    hours: {$ref: WeeklyHours}
    archived: {type: boolean, description: "True removes it, and false brings it back."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [address, phone, hours]}

ClosureConfig:
  description: Days that are closed, or open for special hours. A new one needs from.
  type: object
  properties:
    key: {$ref: Key, description: "Its lasting name, such as christmas-2027. Left out, one is made from the location and the dates."}
    location: {type: string, maxLength: 64, description: "The location's key or id. Left out, it covers every location."}
    from: {type: string, format: date, description: The first day.}
    to: {type: string, format: date, description: "The last day, included. Starts as from."}
    hours: {$ref: Periods, description: "Open for these periods, such as 10:00-14:00, in place of the usual hours. Left out, the days are closed."}
    reason: {type: string, maxLength: 200, description: "Why, such as Christmas."}
    archived: {type: boolean, description: "True removes it, which opens those days again."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [location, hours, reason]}

ResourceConfig:
  description: A thing that one booking or session has at a time, such as a court, room, table or chair. A new one needs a name and a kind.
  type: object
  required: [key]
  properties:
    key: {$ref: Key}
    name: {type: string, minLength: 1, maxLength: 120, description: The name that customers see.}
    kind: {$ref: Key, description: "What it is, such as court or double-room. An offer's resourceKind asks for any resource of a kind."}
    location: {type: string, maxLength: 64, description: The location's key or id. It can be left out when there is only one.}
    capacity: {type: integer, minimum: 1, maximum: 10000, description: The largest party that it takes. A party gets the smallest resource that fits.}
    minParty: {type: integer, minimum: 1, maximum: 10000, description: The smallest party that it is given to. Starts at 1.}
    hours: {$ref: WeeklyHours, description: "When it can be booked, within the location's hours. Unset, it follows those. An empty list closes a day. A day left out stays as it is; on a new resource it is closed."}
    archived: {type: boolean, description: "True removes it, and false brings it back."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [capacity, minParty, hours]}

BlockConfig:
  description: A time when a resource cannot be booked. A new one needs resource, start and end.
  type: object
  properties:
    key: {$ref: Key, description: "Its lasting name. Left out, it is the block with that resource, start and end, or else a new one."}
    resource: {type: string, maxLength: 64, description: The resource's key or id.}
    start: {type: string, format: moment, description: When it starts. A date means the start of that day.}
    end: {type: string, format: moment, description: When it ends. A date means the end of that day.}
    reason: {type: string, maxLength: 200, description: "Why, such as resurfacing."}
    archived: {type: boolean, description: "True removes it, which frees the time."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [reason]}

StaffConfig:
  description: A person whom customers book, such as a barber or a coach. It gives no access to the console. A new one needs a name.
  type: object
  required: [key]
  properties:
    key: {$ref: Key}
    name: {type: string, minLength: 1, maxLength: 120, description: The name that customers see.}
    title: {type: string, maxLength: 120, description: "Their role, such as Head coach."}
    email: {type: string, minLength: 1, maxLength: 254, description: Their address. Customers never see it.}
    locations:
      description: Keys or ids of the locations where they work. None means all.
      type: array
      maxItems: 100
      uniqueItems: true
      items: {type: string, maxLength: 64}
    hours: {$ref: WeeklyHours, description: "When they work, within the location's hours. Unset, they follow those. An empty list is a day off. A day left out stays as it is; for a new person it is a day off."}
    archived: {type: boolean, description: "True removes them, and false brings them back."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [title, email, locations, hours]}

TimeOffConfig:
  description: A time when a member of staff is away. A new one needs staff, start and end.
  type: object
  properties:
    key: {$ref: Key, description: "Its lasting name. Left out, it is the time off with that person, start and end, or else a new one."}
    staff: {type: string, maxLength: 64, description: The person's key or id.}
    start: {type: string, format: moment, description: When it starts. A date means the start of that day.}
    end: {type: string, format: moment, description: When it ends. A date means the end of that day.}
    reason: {type: string, maxLength: 200, description: "Why, such as holiday."}
    archived: {type: boolean, description: "True removes it, which frees the time."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [reason]}

QuestionType:
  description: The kind of answer. A consent must be answered yes.
  type: string
  enum: [text, long_text, number, date, email, phone, yes_no, choice, consent]

Question:
  description: One question on a form.
  type: object
  required: [key, label]
  properties:
    key: {$ref: Key, description: The name that its answer is sent under.}
    label: {type: string, minLength: 1, maxLength: 1000, description: The question as it is asked.}
    type: {$ref: QuestionType, description: "The kind of answer. Left out, it is text. A consent must be answered yes."}
    required: {type: boolean, description: Whether it must be answered.}
    options:
      description: The answers that a choice allows.
      type: array
      maxItems: 50
      uniqueItems: true
      items: {type: string, minLength: 1, maxLength: 200}

FormConfig:
  description: Questions for customers, such as an intake form or a waiver. A new one needs a name.
  type: object
  required: [key]
  properties:
    key: {$ref: Key}
    name: {type: string, minLength: 1, maxLength: 120, description: The name that customers see.}
    description: {type: string, maxLength: 2000, description: Text above the questions.}
    questions: {type: array, maxItems: 50, items: {$ref: Question}, description: "The questions, in order. The list is replaced whole."}
    archived: {type: boolean, description: "True removes it, and false brings it back."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [description, questions]}

Rate:
  description: A price that replaces the offer's own when every condition given holds for a booking's start, or for a night of a stay.
  type: object
  required: [price]
  properties:
    name: {type: string, maxLength: 120, description: "What it is called, such as Peak."}
    days: {type: array, uniqueItems: true, maxItems: 7, items: {$ref: Weekday}, description: Only on these weekdays.}
    hours: {$ref: Periods, description: "Only when it starts within these periods, such as 17:00-22:00."}
    duration: {type: integer, minimum: 5, maximum: 1440, description: Only for a booking of this many minutes.}
    from: {type: string, format: date, description: Only from this day.}
    to: {type: string, format: date, description: "Only up to this day, included."}
    price: {type: integer, format: money, minimum: 0, maximum: 100000000000, description: "In minor units: 4500 is $45.00."}

OfferConfig:
  description: Something that customers book. A new one needs a name; a slot also needs resourceKind or staff, and a stay needs resourceKind.
  type: object
  required: [key]
  properties:
    key: {$ref: Key}
    name: {type: string, minLength: 1, maxLength: 120, description: The name that customers see.}
    description: {type: string, maxLength: 2000, description: What the customer gets.}
    category: {type: string, maxLength: 120, description: A heading to group it under.}
    shape: {$ref: Shape, description: "A slot of time (court, haircut, table), seats in a session (class), or a stay of nights. Starts as slot, and cannot change afterwards."}
    locations:
      description: Keys or ids of the locations that offer it. None means all.
      type: array
      maxItems: 100
      uniqueItems: true
      items: {type: string, maxLength: 64}
    resourceKind: {$ref: Key, description: "It needs one resource of this kind, such as court."}
    staff:
      description: Keys or ids of the people who can give it. It needs one of them.
      type: array
      maxItems: 200
      uniqueItems: true
      items: {type: string, maxLength: 64}
    duration: {type: integer, minimum: 5, maximum: 1440, description: Minutes that a slot or session lasts. Starts at 60.}
    otherDurations:
      description: Other lengths of slot that a customer may choose, in minutes.
      type: array
      maxItems: 24
      uniqueItems: true
      items: {type: integer, minimum: 5, maximum: 1440}
    step: {type: integer, minimum: 5, maximum: 1440, description: "Minutes between a slot's start times, counted from opening. Unset, it is the duration."}
    bufferBefore: {type: integer, minimum: 0, maximum: 1440, description: "Minutes kept free beforehand, to set up."}
    bufferAfter: {type: integer, minimum: 0, maximum: 1440, description: "Minutes kept free afterwards, to clean up."}
    hours: {$ref: WeeklyHours, description: "When a slot is offered, within the location's hours. Unset, it follows those. An empty list closes a day. A day left out stays as it is; on a new offer it is closed."}
    noticeMinutes: {type: integer, minimum: 0, maximum: 525600, description: The least notice for booking.}
    cancelNoticeMinutes: {type: integer, minimum: 0, maximum: 525600, description: "The least notice for cancelling online. Staff can cancel later, and it is marked late."}
    horizonDays: {type: integer, minimum: 1, maximum: 730, description: How many days ahead it can be booked. Starts at 365.}
    minParty: {type: integer, minimum: 1, maximum: 10000, description: The smallest party. Starts at 1.}
    maxParty: {type: integer, minimum: 1, maximum: 10000, description: "The largest party. Unset, only a resource's capacity or a session's seats limit it."}
    seats: {type: integer, minimum: 1, maximum: 10000, description: Seats in each session. Starts at 10.}
    checkIn: {type: string, format: clock, description: "When a stay begins. Starts at 15:00."}
    checkOut: {type: string, format: clock, description: "When a stay ends. Starts at 11:00."}
    minNights: {type: integer, minimum: 1, maximum: 90, description: The shortest stay. Starts at 1.}
    maxNights: {type: integer, minimum: 1, maximum: 90, description: The longest stay. Starts at 30.}
    price: {type: integer, format: money, minimum: 0, maximum: 100000000000, description: "In minor units: 4500 is $45.00. For a stay it is for one night. Starts at 0, which is free."}
    pricePer: {$ref: PricePer, description: "Whether prices are for the booking, for each person or for each hour. Starts as booking."}
    rates: {type: array, maxItems: 100, items: {$ref: Rate}, description: "Prices by length, weekday, time of day or season. The first that fits is used. The list is replaced whole."}
    form: {type: string, maxLength: 64, description: The key or id of a form to fill in when booking.}
    online: {type: boolean, description: Whether the booking site offers it. Starts as true.}
    archived: {type: boolean, description: "True stops new bookings, and false brings it back."}
    clear:
      description: Fields to set back to what a new offer starts with.
      type: array
      uniqueItems: true
      items:
        type: string
        enum: [description, category, locations, resourceKind, staff, otherDurations, step, bufferBefore, bufferAfter, hours,
          noticeMinutes, cancelNoticeMinutes, horizonDays, minParty, maxParty, minNights, maxNights, price, pricePer, rates, form]

SeriesConfig:
  description: Sessions that repeat every week at one local time. A new one needs offer, days and time. A change leaves past and booked sessions as they are.
  type: object
  required: [key]
  properties:
    key: {$ref: Key}
    offer: {type: string, maxLength: 64, description: The key or id of an offer whose shape is session.}
    location: {type: string, maxLength: 64, description: The location's key or id. It can be left out when there is only one.}
    days: {type: array, minItems: 1, maxItems: 7, uniqueItems: true, items: {$ref: Weekday}, description: The weekdays.}
    time: {type: string, format: clock, description: "The local start time, such as 18:00."}
    from: {type: string, format: date, description: "The first day. Unset, it has begun."}
    to: {type: string, format: date, description: "The last day, included. Unset, it goes on."}
    duration: {type: integer, minimum: 5, maximum: 1440, description: "Minutes. Unset, it is the offer's."}
    seats: {type: integer, minimum: 1, maximum: 10000, description: "Seats in each session. Unset, they are the offer's."}
    staff: {type: string, maxLength: 64, description: "The key or id of who leads it. Unset, it is whichever of the offer's staff is free."}
    resource: {type: string, maxLength: 64, description: "The key or id of where it is held. Unset, it is whichever of the offer's kind is free."}
    archived: {type: boolean, description: "True removes its future sessions that nobody has booked, and false brings them back."}
    clear:
      description: Fields to unset.
      type: array
      uniqueItems: true
      items: {type: string, enum: [from, to, duration, seats, staff, resource]}

ConfigSection:
  description: A part of the tenant document.
  type: string
  enum: [business, locations, closures, resources, blocks, staff, timeOff, forms, offers, series]

ConfigChange:
  description: What happens to one item of the setup.
  type: object
  required: [action, section, key, summary, fields]
  properties:
    action: {type: string, enum: [create, update, archive], description: The kind of change.}
    section: {$ref: ConfigSection}
    key: {type: string, description: "The item's key, which works wherever an id does. For the business it is the slug."}
    summary: {type: string, description: The change in one line.}
    fields: {type: array, items: {$ref: FieldChange}, description: The values that change.}

StrandedBooking:
  description: A booking that the new setup cannot honour. It stands until someone moves or cancels it.
  type: object
  required: [id, customer, offer, start, reason]
  properties:
    id: {type: string, description: The booking's id.}
    customer: {type: string, description: Who booked.}
    offer: {type: string, description: What they booked.}
    start: {type: string, format: date-time, description: When it starts.}
    reason: {type: string, description: What is in its way.}

TimetableChange:
  description: What happens to the future sessions of one weekly series.
  type: object
  required: [series, added, removed]
  properties:
    series: {type: string, description: The series' key.}
    added: {type: integer, description: Sessions put on the timetable.}
    removed: {type: integer, description: "Sessions taken off it, none of them booked."}

StalledSeries:
  description: A weekly series that is not archived or over, and can put no session on the timetable.
  type: object
  required: [series, reason]
  properties:
    series: {type: string, description: The series' key.}
    reason: {type: string, description: Why it cannot run.}

AffectedSessions:
  description: Sessions of one class that a change to the setup takes away, or leaves at odds with it.
  type: object
  required: [outcome, name, count, first, last, summary]
  properties:
    outcome:
      type: string
      description: They go and nothing replaces them, or stay and cannot be booked, or stay on sale outside the new hours.
      enum: [removed, unbookable, outside_hours]
    name: {type: string, description: "The class and its location, with the days and time if it is weekly."}
    count: {type: integer, description: How many of the sessions that are on the timetable now.}
    first: {type: string, format: date-time, description: The start of the first.}
    last: {type: string, format: date-time, description: The start of the last.}
    summary: {type: string, description: "All of that in words, with the reason."}

ConfigChanges:
  description: What a change to the setup does, or would do.
  type: object
  required: [summary, changes, stranded, warnings, timetable]
  properties:
    summary: {type: string, description: "How many items are added, changed and archived."}
    changes: {type: array, items: {$ref: ConfigChange}, description: "One for each item that differs, and none if the business is already so."}
    stranded: {type: array, items: {$ref: StrandedBooking}, description: "Every future booking that loses its place, by start."}
    warnings: {type: array, items: {type: string}, description: "What is allowed but may not be meant, such as an offer that nobody can book."}
    timetable: {type: array, items: {$ref: TimetableChange}, description: The series whose sessions change.}
    sessions: {type: array, items: {$ref: AffectedSessions}, description: "The classes that go, cannot be booked, or fall outside the hours."}
