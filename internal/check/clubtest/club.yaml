business: {email: desk@riverside.example, phone: 030 5550 0100}
locations:
  - key: main
    name: Main
    address: Uferweg 1, Berlin
    hours: {mon: &open [07:00-22:00], tue: *open, wed: *open, thu: *open, fri: *open, sat: *open, sun: *open}
  - key: north
    name: North
    hours: {mon: *open, tue: *open, wed: *open, thu: *open, fri: *open, sat: *open, sun: *open}
resources:
  - {key: court-1, name: Court 1, kind: court, location: main}
  - {key: court-2, name: Court 2, kind: court, location: main}
  - {key: court-n, name: North court, kind: court, location: north}
forms:
  - key: intake
    name: Intake
    questions:
      - {key: level, label: Your level, type: choice, options: [Beginner, Advanced], required: true}
      - {key: born, label: Date of birth, type: date}
      - {key: years, label: Years played, type: number}
      - {key: injured, label: "Any injury?", type: yes_no}
      - {key: terms, label: I accept the terms, type: consent}
offers:
  - {key: court-hire, name: Court hire, shape: slot, resourceKind: court, price: 10000}
  - {key: trial, name: Free trial, shape: slot, resourceKind: court, form: intake}
