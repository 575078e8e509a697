resources.list:
  title: List courts, rooms and tables
  description: The things that bookings take up, such as courts, rooms, tables and chairs, each with its kind, location and capacity.
  keywords: [equipment, facilities, spaces, inventory, how many rooms do we have, which tables, table sizes, floor plan,
    what chairs, which courts, lanes, pitches, beds, bays, desks, capacity of a room, what do we have to book]
  tier: read
  role: staff
  reach: location
  query: ResourceList
  input:
    type: object
    properties:
      kind: {type: string, maxLength: 64, description: "Only those of this kind, such as court."}
      includeArchived: {type: boolean, default: false, description: Also those that have been archived.}
  list:
    type: object
    required: [id, key, name, kind, location, minParty, archived]
    properties:
      id: {type: string, description: The resource's id.}
      key: {type: string, description: "Its key, which works wherever its id does."}
      name: {type: string, description: The name that customers see.}
      kind: {type: string, description: What it is. An offer's resourceKind asks for any of a kind.}
      location: {type: string, description: The key of its location.}
      minParty: {type: integer, description: The smallest party that it is given to.}
      capacity: {type: integer, description: "The largest party that it takes, if it has a limit."}
      archived: {type: boolean, description: Whether it has been removed.}
  examples:
    - title: Every court
      arguments: {kind: court}

resources.save:
  title: Add or change a court, room or table
  description: >-
    Adds a resource under a new key, or changes the name, kind, capacity or hours of one; archived true removes it for good.
    Give a new one the kind that the others like it have (resources.list), and their offers use it at once.
    To take one out of use for a while, use resources.block.
  keywords: [new court, another table, extra room, new chair, equipment, facility, rename a room, table seats more, get rid of a table]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: true, ifWrong: "Customers may book a place that is not there, or be turned away from one that is."}
  problems: [not-found]
  input: {$ref: ResourceConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Add a court
      arguments: {key: court-3, name: Court 3, kind: court, location: main, capacity: 4}

resources.block:
  title: Take a court, room or table out of use
  description: >-
    Keeps one resource from being booked between two times. The preview names the bookings that it hits; they are not moved or
    cancelled. To lift a block, send its key from hours.get with archived true. To close the whole location, use hours.add_closure.
  keywords: [maintenance, repairs, out of order, out of service, broken, flooded, being painted, resurfacing, deep clean, private event, hold, unavailable, unblock]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: true, ifWrong: Nobody can book it for that time until the block is lifted.}
  problems: [not-found]
  input: {$ref: BlockConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Block a court for a morning
      arguments: {resource: court-2, start: "2027-03-10T08:00", end: "2027-03-10T12:00", reason: Resurfacing}

staff.list:
  title: List staff
  description: The people whom customers book, with where they work and the offers that they give. hours.get has their hours and time off.
  keywords: [team, employees, who works here, coaches, trainers, stylists, barbers, therapists, teachers, instructors, practitioners, who can do]
  tier: read
  role: staff
  reach: location
  query: StaffList
  input:
    type: object
    properties:
      includeArchived: {type: boolean, default: false, description: Also those who have been archived.}
  list:
    type: object
    required: [id, key, name, title, email, locations, offers, archived]
    properties:
      id: {type: string, description: Their id.}
      key: {type: string, description: "Their key, which works wherever their id does."}
      name: {type: string, description: The name that customers see.}
      title: {type: string, description: Their role; empty if not set.}
      email: {type: string, description: Their address; empty if not set.}
      locations: {type: array, items: {type: string}, description: Keys of the locations where they work. None means all.}
      offers: {type: array, items: {type: string}, description: Keys of the offers that they give.}
      archived: {type: boolean, description: Whether they have left.}
  examples:
    - title: Everyone
      arguments: {}

staff.save:
  title: Add or change a member of staff
  description: >-
    Adds a person whom customers can book under a new key, or changes their name, title, locations or weekly working hours;
    archived true is for someone who has left. They can be booked once an offer lists them: see staff in catalog.save_offer.
    For a holiday or illness use staff.add_time_off.
  keywords: [hire, new employee, new starter, joined the team, coach, stylist, therapist, teacher, quit, resigned, change shifts,
    working days, rota, part time, no longer works Mondays, has left, is leaving, fired, let go, retired, new hire,
    add a team member, remove a team member, job title, works at another branch]
  tier: propose
  role: manager
  reach: business
  risk: {reversible: true, ifWrong: "Customers may book someone who is not there, or be unable to book someone who is."}
  problems: [not-found]
  input: {$ref: StaffConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Add a coach who works two days
      arguments: {key: robin, name: Robin Hale, title: Coach, hours: {tue: [12:00-20:00], thu: [12:00-20:00]}}
    - title: Give someone Mondays off
      arguments: {key: alex, hours: {mon: []}}

staff.add_time_off:
  title: Give a member of staff time off
  description: >-
    Keeps one person from being booked between two times or dates. The preview names their bookings in that time, which are not
    cancelled and are told nothing: use bookings.cancel, bookings.reschedule or sessions.cancel for those, together in proposals.group.
    To take time off back, send its key from hours.get with archived true.
  keywords: [holiday, vacation, annual leave, sick, ill, unwell, away, abroad, trip, week off, absent, day off, afternoon off,
    maternity leave, training course, cannot work, unavailable, dentist, doctor, funeral, wedding, personal appointment,
    morning off, leaving early, out of office]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: true, ifWrong: Nobody can book them for that time until it is taken back.}
  problems: [not-found]
  input: {$ref: TimeOffConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: A week's holiday
      arguments: {staff: alex, start: 2027-03-15, end: 2027-03-21, reason: Holiday}
