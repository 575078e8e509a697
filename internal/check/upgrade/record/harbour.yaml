business: {name: Harbour Club, description: Courts and two rooms by the water., email: desk@harbour.example, phone: "+49 40 5550100"}
locations:
  - key: main
    name: Clubhouse
    address: Kaistraße 4
    hours: &daily {mon: &open [07:00-22:00], tue: *open, wed: *open, thu: *open, fri: *open, sat: *open, sun: *open}
  - {key: north, name: North, hours: *daily}
resources:
  - {key: court-1, name: Court 1, kind: court, location: main, capacity: 12}
  - {key: court-2, name: Court 2, kind: court, location: main, capacity: 12}
  - {key: old-court, name: Old court, kind: court, location: main, archived: true}
  - {key: room-1, name: Room 1, kind: room, location: main, capacity: 2}
  - {key: room-2, name: Room 2, kind: room, location: main, capacity: 4}
  - {key: hall, name: The hall, kind: hall, location: north, capacity: 4}
staff:
  - {key: alex, name: Alex Moreau, title: Coach, email: alex@harbour.example, locations: [main]}
forms:
  - key: waiver
    name: Waiver
    questions:
      - {key: fit, label: "Are you fit to play?", type: yes_no, required: true}
      - {key: level, label: Your level, type: choice, options: [New, Club]}
      - {key: health, label: "Anything that we should know?", type: long_text}
offers:
  - key: court-hire
    name: Court hire
    locations: [main]
    resourceKind: court
    duration: 60
    otherDurations: [120]
    price: 2400
    pricePer: hour
    rates: [{name: Evening, hours: [18:00-22:00], price: 3200}]
  - {key: lesson, name: Private lesson, locations: [main], resourceKind: court, staff: [alex], bufferAfter: 15, price: 6000, form: waiver}
  - {key: cardio, name: Cardio tennis, shape: session, locations: [main], seats: 8, price: 1500, pricePer: person}
  - {key: room, name: Guest room, shape: stay, locations: [main], resourceKind: room, checkIn: "15:00", checkOut: "11:00", price: 11000}
  - {key: hall-hire, name: Hall hire, locations: [north], resourceKind: hall, price: 3000}
