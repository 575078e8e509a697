Site:
  description: What the public may see of a business.
  type: object
  required: [name, description, email, phone, website, currency, bookingPaused, demo, locations, offers]
  properties:
    name: {type: string, description: The business's name.}
    description: {type: string, description: "A few lines about it, or empty."}
    email: {type: string, description: "Its address, or empty."}
    phone: {type: string, description: "Its number, or empty."}
    website: {type: string, description: "Its own website, or empty."}
    currency: {type: string, description: The ISO 4217 code of its prices.}
    bookingPaused: {type: boolean, description: True while it takes no bookings online.}
    demo: {type: boolean, description: True for a demo.}
    locations: {type: array, items: {$ref: SiteLocation}, description: Where it trades.}
    offers: {type: array, items: {$ref: SiteOffer}, description: What can be booked online.}

SiteLocation:
  description: A location, as the public sees it.
  type: object
  required: [key, name, address, phone, timezone, today, hours]
  properties:
    key: {type: string, description: Its key.}
    name: {type: string, description: Its name.}
    address: {type: string, description: "Its street address, or empty."}
    phone: {type: string, description: "Its number, or empty."}
    timezone: {type: string, description: Its IANA time zone.}
    today: {type: string, format: date, description: The date there.}
    hours: {$ref: WeeklyHours}

SiteStaff:
  description: Someone whom a visitor can ask for.
  type: object
  required: [key, name, title, locations]
  properties:
    key: {type: string, description: Their key.}
    name: {type: string, description: Their name.}
    title: {type: string, description: "Their role, or empty."}
    locations: {type: array, items: {type: string}, description: The keys of the offer's locations at which they work.}

SiteOffer:
  description: An offer, as the public sees it.
  type: object
  required: [key, name, description, category, shape, locations, staff, duration, durations, minParty, maxParty, minNights, maxNights,
    checkIn, checkOut, horizonDays, cancelNoticeMinutes, price, pricePer, priceVaries]
  properties:
    key: {type: string, description: Its key.}
    name: {type: string, description: Its name.}
    description: {type: string, description: "What the customer gets, or empty."}
    category: {type: string, description: "Its heading, or empty."}
    shape: {$ref: Shape}
    locations: {type: array, items: {type: string}, description: The keys of the locations that have all that it needs.}
    staff: {type: array, items: {$ref: SiteStaff}, description: Who gives it.}
    duration: {type: integer, description: The usual minutes of a slot or session.}
    durations: {type: array, items: {type: integer}, description: "Every length that a slot can have, shortest first."}
    minParty: {type: integer, description: The smallest party.}
    maxParty: {type: integer, description: "The largest party that the offer, its resources or its seats allow. Where none of them says, it is minParty."}
    minNights: {type: integer, description: The shortest stay.}
    maxNights: {type: integer, description: The longest stay.}
    checkIn: {type: string, format: clock, description: When a stay begins.}
    checkOut: {type: string, format: clock, description: When a stay ends.}
    horizonDays: {type: integer, description: How many days ahead it can be booked.}
    cancelNoticeMinutes: {type: integer, description: The least notice for cancelling online.}
    price: {type: integer, description: "Its lowest price, in minor units."}
    pricePer: {$ref: PricePer}
    priceVaries: {type: boolean, description: True if some times or lengths cost more.}
    form: {$ref: SiteForm}

SiteForm:
  description: The form to fill in when booking.
  type: object
  required: [name, description, questions]
  properties:
    name: {type: string, description: Its name.}
    description: {type: string, description: "Text above the questions, or empty."}
    questions: {type: array, items: {$ref: Question}, description: "The questions, in order."}

SiteBooking:
  description: A booking as its customer sees it. It holds nothing from the customer's record.
  type: object
  required: [status, shape, offer, location, start, end, partySize, total, currency, changeable, changeBy]
  properties:
    unmailed: {type: boolean, description: "True for a new booking that gets no confirmation, as the day's quota of mail is used up."}
    status: {$ref: BookingStatus}
    shape: {$ref: Shape}
    offer: {$ref: Named, description: What was booked.}
    location: {$ref: Named, description: Where.}
    staff: {type: string, description: The name of who gives it.}
    resource: {type: string, description: "The name of the court, room or table."}
    start: {type: string, format: date-time, description: "When it starts, with the location's offset."}
    end: {type: string, format: date-time, description: When it ends.}
    nights: {type: integer, description: The length of a stay.}
    partySize: {type: integer, description: How many people.}
    total: {type: integer, description: "What it costs, in minor units."}
    currency: {type: string, description: The ISO 4217 code.}
    changeable: {type: boolean, description: Whether it can still be moved or cancelled online.}
    changeBy: {type: string, format: date-time, description: The last moment for that.}
