schedule.get:
  title: Read the schedule
  description: >-
    Who is coming and what is on, for a day or up to a week: bookings with their ids and customers, class sessions,
    guests staying over, and what is closed or blocked. With no arguments it is today.
  keywords: [diary, calendar, agenda, day sheet, who is coming, what's on, today, tomorrow, tonight, this week, how busy, my day, appointments,
    arrivals, departures, in house, line-up]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    properties:
      date: {type: string, format: date, description: "The first day. Left out, it is today."}
      days: {type: integer, minimum: 1, maximum: 7, default: 1, description: How many days.}
      location: {type: string, maxLength: 64, description: "Only this location, by key or id."}
      staff: {type: string, maxLength: 64, description: "Only this person's, by key or id."}
      resource: {type: string, maxLength: 64, description: "Only this resource's, by key or id."}
      limit: {type: integer, minimum: 1, maximum: 200, default: 50, description: Bookings in a page.}
      cursor: {type: string, maxLength: 500, description: The nextCursor of the page before.}
  output: {$ref: Schedule}
  examples:
    - title: Who is coming on one day
      arguments: {date: 2027-03-16}
