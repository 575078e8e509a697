business.get:
  title: About the business
  description: The business's name, contact details, currency and time zone, with its date and time now. Read it to learn what today and tomorrow are.
  keywords: [company, profile, who are we, settings, current time, what day is it, our phone number, our email, website,
    is online booking on, our contact details, company details, business name, currency, time zone, account details]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  output:
    type: object
    required: [id, slug, name, description, timezone, now, currency, currencyDecimals, email, phone, website, bookingPaused, reminderHours]
    properties:
      id: {type: string, description: The business's id.}
      slug: {type: string, description: Its name in the address of its booking site.}
      name: {type: string, description: The name that customers see.}
      description: {type: string, description: A few lines for the booking site.}
      timezone: {type: string, description: Its IANA time zone. Each location has its own.}
      now: {type: string, format: date-time, description: The time now in that zone.}
      currency: {type: string, description: The ISO 4217 code of every amount. Amounts are in its minor units.}
      currencyDecimals: {type: integer, description: "The decimal places of every amount: with 2, 1500 is 15.00, and with 0 it is 1,500."}
      email: {type: string, description: Where customers' replies go; empty if not set.}
      phone: {type: string, description: A number for customers; empty if not set.}
      website: {type: string, description: Its own website; empty if not set.}
      bookingPaused: {type: boolean, description: Whether the booking site refuses new bookings.}
      reminderHours: {type: integer, description: Hours before a booking that its reminder is mailed; 0 sends none.}
  examples:
    - title: Read the details and the local time
      arguments: {}

business.update:
  title: Change the business's details
  description: >-
    Changes the business's name, description, contact details, time zone or currency, when reminders are sent, or
    pauses and resumes online booking. What is left out stays. Addresses belong to locations.save and opening hours to hours.set.
  keywords: [rename, rebrand, new phone number, reply-to email, website, company profile, settings, stop taking online bookings, turn off the booking page, reminder timing]
  tier: propose
  role: owner
  reach: business
  risk: {reversible: true, ifWrong: "Customers see the wrong details, or cannot book online, until it is put right."}
  input: {$ref: BusinessConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Send reminders two days ahead
      arguments: {reminderHours: 48}
    - title: Pause online booking
      arguments: {bookingPaused: true}

locations.list:
  title: List locations
  description: The places where the business trades, with their keys, addresses and time zones. hours.get has their opening hours.
  keywords: [branches, sites, venues, shops, premises, where are we, our address, how many branches, which locations, offices,
    outlets, clubs, studios, clinics]
  tier: read
  role: staff
  reach: location
  query: LocationList
  input:
    type: object
    properties:
      includeArchived: {type: boolean, default: false, description: Also those that have been archived.}
  list:
    type: object
    required: [id, key, name, timezone, address, phone, archived]
    properties:
      id: {type: string, description: The location's id.}
      key: {type: string, description: "Its key, which works wherever its id does."}
      name: {type: string, description: The name that customers see.}
      timezone: {type: string, description: The IANA time zone of its hours and bookings.}
      address: {type: string, description: The street address; empty if not set.}
      phone: {type: string, description: Its number; empty if not set.}
      archived: {type: boolean, description: Whether it has been removed.}
  examples:
    - title: Every location
      arguments: {}

locations.save:
  title: Add or change a location
  description: >-
    Adds a location under a new key, or changes the name, address, phone, time zone or hours of one; archived true
    closes it for good. A new one sells every offer that lists no locations, once it has hours and the resources or
    staff that they need. To add all of that in one approval, use config.apply.
  keywords: [branch, site, venue, shop, premises, we have moved, new address, relocate, shut a branch permanently]
  tier: propose
  role: manager
  reach: business
  risk: {reversible: true, ifWrong: "Customers may go to the wrong address, or be unable to book there."}
  input: {$ref: LocationConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Change an address
      arguments: {key: main, address: 12 Park Lane}
    - title: Add a location
      arguments: {key: riverside, name: Riverside, hours: {sat: [09:00-18:00], sun: [09:00-18:00]}}

hours.get:
  title: Opening hours, closures and time off
  description: >-
    Each location's weekly opening hours with the closures to come, the working hours and time off of staff, and the
    hours and blocks of resources. For times that are free to book, use availability.search.
  keywords: [when are we open, what time do we close, trading hours, business hours, are we open, holidays, rota, roster, shifts, who is off, who is on leave, days off]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    properties:
      location: {type: string, maxLength: 64, description: "Only this location, by key or id."}
  output:
    type: object
    required: [locations, closures, staff, timeOff, resources, blocks]
    properties:
      locations: {type: array, items: {$ref: LocationConfig}, description: The locations with their weekly hours. One with none is closed all week.}
      closures: {type: array, items: {$ref: ClosureConfig}, description: "Days that are closed, or have special hours."}
      staff: {type: array, items: {$ref: StaffConfig}, description: Those with hours of their own. The rest work whenever their location is open.}
      timeOff: {type: array, items: {$ref: TimeOffConfig}, description: When staff are away.}
      resources: {type: array, items: {$ref: ResourceConfig}, description: Those with hours of their own.}
      blocks: {type: array, items: {$ref: BlockConfig}, description: When resources are out of use.}
  examples:
    - title: One location's hours
      arguments: {location: main}

hours.set:
  title: Change the weekly opening hours
  description: >-
    Sets a location's usual hours for the weekdays given, every week from now on; the other days stay. An empty list
    closes that weekday. For particular dates use hours.add_closure, and for one person's hours staff.save.
    Bookings that fall outside the new hours are named, not cancelled.
  keywords: [open earlier, open later, close earlier, stay open late, trading hours, business hours, start opening on Sundays, closed every Monday, lunch break, regular hours, extend]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: true, ifWrong: "Customers may book when nobody is there, or be unable to book when you are open."}
  problems: [not-found]
  input:
    type: object
    required: [hours]
    properties:
      location: {type: string, maxLength: 64, description: The location's key or id. It can be left out when there is only one.}
      hours: {$ref: WeeklyHours}
  output: {$ref: ConfigChanges}
  examples:
    - title: Stay open late on Fridays, and close on Sundays
      arguments: {location: main, hours: {fri: [07:00-23:00], sun: []}}

hours.add_closure:
  title: Close on certain dates
  description: >-
    Closes one location, or all of them, for a day or a run of days, or gives those days special hours. The preview names
    the bookings that it hits; they are not cancelled, so follow with bookings.cancel or sessions.cancel. To undo one, send
    its key from hours.get with archived true. For a change to every week use hours.set.
  keywords: [shut, closed for the day, public holiday, bank holiday, Christmas, Easter, New Year, close early, half day, renovation, snow day, one-off, blackout dates, reopen]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: true, ifWrong: "Nobody can book those days, and classes without bookings leave the timetable, until it is removed."}
  problems: [not-found]
  input: {$ref: ClosureConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Close one location for two days
      arguments: {location: main, from: 2027-03-26, to: 2027-03-27, reason: Easter}
    - title: Close early everywhere on one day
      arguments: {from: 2027-12-24, hours: [09:00-13:00], reason: Christmas Eve}
