# Each business of the soak. Two courts and three seats are few enough to race for.
locations:
  - key: main
    name: Main
    hours: {mon: &open [07:00-21:00], tue: *open, wed: *open, thu: *open, fri: *open, sat: *open, sun: *open}
resources:
  - {key: court-1, name: Court 1, kind: court, location: main, capacity: 4}
  - {key: court-2, name: Court 2, kind: court, location: main, capacity: 4}
forms:
  - {key: note, name: Note, questions: [{key: text, label: Text, type: text}]}
offers:
  - {key: court, name: Court hire, shape: slot, locations: [main], resourceKind: court, duration: 60, price: 2400}
  - {key: class, name: Class, shape: session, locations: [main], duration: 60, seats: 3, price: 1500}
series:
  - {key: morning, offer: class, location: main, days: &daily [mon, tue, wed, thu, fri, sat, sun], time: 09:00}
  - {key: evening, offer: class, location: main, days: *daily, time: 18:00}
