availability.search:
  title: Find free times
  description: >-
    Lists the times at which an offer can be booked, with the price of each: slots, sessions with seats left,
    or days of arrival for a stay. Every start listed is one that bookings.create accepts.
  keywords: [is there room, anything free, open slots, openings, vacancy, vacant, next available appointment, earliest, soonest,
    fit someone in, squeeze in, spare court, empty table, rooms left, space, gaps, fully booked, when can, quote, how much would it cost]
  tier: read
  role: staff
  reach: location
  problems: [not-found, not-bookable]
  input:
    type: object
    required: [offer, from, to]
    properties:
      offer: {type: string, maxLength: 64, description: "The offer's key or id, from catalog.list_offers."}
      from: {type: string, format: date, description: The first day.}
      to: {type: string, format: date, description: "The last day, included."}
      location: {type: string, maxLength: 64, description: The location's key or id. Needed only if several have the offer.}
      staff: {type: string, maxLength: 64, description: "Only with this person, by key or id."}
      resource: {type: string, maxLength: 64, description: "Only this court, room or table, by key or id."}
      partySize: {type: integer, minimum: 1, maximum: 10000, description: "How many people. Left out, it is the offer's smallest party."}
      duration: {type: integer, minimum: 5, maximum: 1440, description: "Minutes, if the offer has several lengths."}
      nights: {type: integer, minimum: 1, maximum: 90, description: "The length of a stay. Left out, it is the shortest allowed."}
      moving: {type: string, maxLength: 64, description: "The id of a booking that is to be moved. Its own time counts as free, and its length, party and member of staff apply unless given."}
  list: {$ref: FreeTime}
  examples:
    - title: A court on a Saturday
      arguments: {offer: court-hire, from: 2027-03-13, to: 2027-03-13}
      result:
        items:
          - {start: "2027-03-13T09:00:00+01:00", end: "2027-03-13T10:00:00+01:00", price: 2400, currency: EUR, resource: court-1}
    - title: A room for two people for three nights
      arguments: {offer: double-room, from: 2027-07-01, to: 2027-07-07, nights: 3, partySize: 2}
