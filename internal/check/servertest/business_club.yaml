# The business that the examples in spec/tools are written for.
locations:
  - key: main
    name: Main
    hours: &daily {mon: &open [07:00-22:00], tue: *open, wed: *open, thu: *open, fri: *open, sat: *open, sun: *open}
  - {key: north, name: North, hours: *daily}
resources:
  - {key: court-1, name: Court 1, kind: court, location: main, capacity: 12}
  - {key: court-2, name: Court 2, kind: court, location: main, capacity: 12}
  - {key: north-court, name: North court, kind: indoor, location: north, capacity: 4}
staff:
  - {key: alex, name: Alex, locations: [main]}
forms:
  - key: waiver
    name: Waiver
    questions: [{key: fit, label: "Are you fit to play?", type: yes_no, required: true}]
offers:
  - {key: court-hire, name: Court hire, shape: slot, locations: [main], resourceKind: court, duration: 60, price: 2400}
  - {key: private-lesson, name: Private lesson, shape: slot, locations: [main], resourceKind: court, staff: [alex], duration: 60, price: 6000}
  - {key: cardio-tennis, name: Cardio tennis, shape: session, locations: [main], duration: 60, seats: 10, price: 1500}
  - {key: indoor-hire, name: Indoor hire, shape: slot, locations: [north], resourceKind: indoor, duration: 60, price: 3000}
series:
  - {key: cardio-tue, offer: cardio-tennis, location: main, days: [tue], time: 18:00, staff: alex, resource: court-1}
