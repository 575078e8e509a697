business.get:
  title: About the business
  description: The business's name, contact details, currency and time zone, with its date and time now. Read it to learn what today and tomorrow are.
  keywords: [company, profile, who are we, settings, current time, what day is it, our phone number, our email, website,
    is online booking on, our contact details, company details, business name, currency, time zone, account details]
  phrasings: [what is the business called in here, what details do you have about us, which currency do we charge in,
    what time zone are we on, what's our own email address, is online booking switched on, what website do we show people,
    how far ahead do reminders go out, tell me about my business, what number do customers ring us on, what does our description say,
    what's today's date and time for us, where do replies from customers go, show me our company profile, are we set to dollars or euros,
    which account is this, what name are we trading under, remind me of our business details, what have you got as our phone number,
    are customers able to book on the website at the moment, what's our booking page address, what currency are the prices in,
    what's the time where we are, read me our about text, what email do we send from, do we send reminders, what are our general settings,
    which business am I connected to, what's the basic info on the account, what's our web address, is our booking site live or paused,
    how is the restaurant listed, what timezone is the calendar using, give me an overview of the company]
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
  phrasings: [change our name, "we have a new website, put that in", our main phone number has changed, pause online booking,
    switch the booking site back on, reminders should go out the day before, stop sending reminders, rewrite the blurb about us,
    we're trading under a different name now, use a different email address for the business, "the currency is wrong, it should be pounds",
    set our time zone to Sydney, replies should go to the front desk's inbox, update our description,
    don't let the public book online for a while, correct the spelling of the company name,
    "we're now called something else, update it everywhere", rename the salon, our new email is on a different domain,
    set the main contact number, turn online bookings off until further notice, start taking web bookings again,
    send reminders three hours before, put our Instagram link as the website, the business name has a typo, switch us to Canadian dollars,
    edit the text at the top of our booking page, "our timezone is wrong, fix it", change the address that customers reply to,
    we've got a new landline, update the company details, we changed the name of the gym, freeze online reservations,
    "new owners, new name"]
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
  phrasings: [what locations do we have, which branches are there, where is our other shop, what's the address of the north site,
    show me all our venues, how many sites do we run, which towns are we in, what's the phone number of the city branch,
    is the new place set up yet, give me the addresses of our clinics, where are we based, do we have more than one location,
    list every branch, what's the postcode of the hotel, how many shops have we got, which of our gyms are in the system,
    what are all our sites called, where are the salons, remind me where the second studio is, what branches can I choose from,
    name our venues, what's our address, which properties do we manage, what street is the clinic on, what time zone is each branch in,
    show me the places we operate from, have you got both restaurants, what campuses does the school have, which clubs do we run,
    tell me our locations and their numbers]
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
  phrasings: [add another location, we're opening a new place in the suburbs, we've taken on a third shop, we moved to the high street,
    the branch address is wrong, change the phone number for the north site, we're closing the old branch for good,
    give the city studio a new name, set up our new clinic across the river, we're expanding to a second site, put our new address in,
    that branch is in a different time zone, we are relocating next month, we've got new premises, we've signed a lease on a new unit,
    open a new branch in Bristol, add the riverside gym as a location, we bought another hotel, the restaurant has moved round the corner,
    our postcode is wrong, shut down the east side shop permanently, call the main site Downtown, we're launching a second clinic,
    the studio has a new address, create a location for the annex, update the branch's phone, we now also teach from the church hall,
    add a second barbershop, we sold one of the sites, register our new venue, a third club opens in spring]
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
  phrasings: [what are our opening hours, when do we shut tonight, what time do we open tomorrow, are we open on Sunday,
    are we closed on any days this month, which holidays are we closed for, who is on holiday next week, what hours does she work,
    how late are we open, which days are we shut, when is he off, what time does the kitchen close, show me the weekly hours,
    is anything blocked for maintenance, do we close for lunch, what hours have you got us down for, what time do we open,
    until when are we open on Friday, are we shut at Christmas, what are the weekend hours, do we open on public holidays,
    when's last orders, what closures have we got coming up, who has leave booked, which days does he work, is she working on Thursday,
    what's the rota, when does the gym open in the morning, remind me of our Sunday times, is the spa open late any night,
    are we trading on New Year's Day, which day is our day off, what hours are we showing online, when is she back from holiday]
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
  phrasings: [change our opening hours, open at seven on weekdays from now on, we close at five on Saturdays now,
    we don't open on Mondays any more, stay open an hour later every Friday, our new hours are nine to six,
    shut for lunch between one and two every day, switch to winter hours, we want to open at weekends too,
    start opening earlier in the mornings, make Thursday our late night, closing time is moving to eleven,
    we'll be shut on Sundays going forward, shorten our hours on Wednesdays, serve dinner until ten each night,
    we'll open at six from next month, make Saturday hours eight to two, from now on close at eight on weeknights, stop opening on Sundays,
    we're going seven days a week, update our weekly hours, push closing back to midnight on Fridays, we're dropping Tuesday lunches,
    open half an hour earlier each day, set Monday to Friday as nine till five, the gym is going 24 hours,
    we now close early on Wednesdays, our summer hours start at seven, extend the evening hours, "fix our opening times, they're wrong",
    add Saturday mornings to our hours, we shut at six these days, take Mondays off the opening hours permanently]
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
  phrasings: [we're closed next Monday, shut the shop for the bank holiday, we won't be open on the 3rd, close for two weeks in August,
    we're shutting at noon on New Year's Eve, block out Thanksgiving, "no bookings at all that day, we're away",
    the whole place is closed for a refit, "there's a power cut, close for today",
    we're taking the week between Christmas and New Year off, close the club for staff training on Friday,
    open late just this once on the 12th, the storm is coming so we're not opening tomorrow, mark Good Friday as closed,
    special hours for the holiday weekend, we're shut this Saturday, close on the 4th of July, we'll be closed from the 24th to the 2nd,
    closing at three today, we're closed for a wedding on Friday, block off the whole day for the team outing,
    the salon is closed next week for painting, no one's working on Labor Day, the school is closed for half term,
    we're not open on Easter Monday, shut everything tomorrow because of the snow, put in our summer shutdown,
    short hours on Christmas Eve, the hotel closes for January, "we have to close this afternoon, burst pipe",
    don't take any bookings on the 1st, we're closing for stocktake, we'll open at noon on that one day]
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
