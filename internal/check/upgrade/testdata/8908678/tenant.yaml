business:
  name: Harbour Club
  description: Courts and two rooms by the water.
  timezone: Europe/Berlin
  currency: EUR
  email: desk@harbour.example
  phone: "+49 40 5550100"
locations:
  - key: main
    name: Clubhouse
    timezone: Europe/Berlin
    address: Kaistraße 4
    hours:
      mon: ["07:00-22:00"]
      tue: ["07:00-22:00"]
      wed: ["07:00-22:00"]
      thu: ["07:00-22:00"]
      fri: ["07:00-22:00"]
      sat: ["07:00-22:00"]
      sun: ["07:00-22:00"]
  - key: north
    name: North
    timezone: Europe/Berlin
    hours:
      mon: ["07:00-22:00"]
      tue: ["07:00-22:00"]
      wed: ["07:00-22:00"]
      thu: ["07:00-22:00"]
      fri: ["07:00-22:00"]
      sat: ["07:00-22:00"]
      sun: ["07:00-22:00"]
closures:
  - key: main-2027-01-24-to-2027-01-25
    location: main
    from: "2027-01-24"
    to: "2027-01-25"
    reason: Painting
resources:
  - key: court-1
    name: Court 1
    kind: court
    location: main
    capacity: 12
  - key: court-2
    name: Court 2
    kind: court
    location: main
    capacity: 12
  - key: old-court
    name: Old court
    kind: court
    location: main
    archived: true
  - key: room-1
    name: Room 1
    kind: room
    location: main
    capacity: 2
  - key: room-2
    name: Room 2
    kind: room
    location: main
    capacity: 4
  - key: hall
    name: The hall
    kind: hall
    location: north
    capacity: 4
blocks:
  - key: court-1-2027-01-21-0800
    resource: court-1
    start: "2027-01-21T08:00:00+01:00"
    end: "2027-01-21T12:00:00+01:00"
    reason: New net
staff:
  - key: alex
    name: Alex Moreau
    title: Coach
    email: alex@harbour.example
    locations: [main]
timeOff:
  - key: alex-2027-01-27
    staff: alex
    start: "2027-01-27"
    end: "2027-01-30"
    reason: Holiday
forms:
  - key: waiver
    name: Waiver
    questions:
      - key: fit
        label: Are you fit to play?
        type: yes_no
        required: true
      - key: level
        label: Your level
        type: choice
        options: [New, Club]
      - key: health
        label: Anything that we should know?
        type: long_text
offers:
  - key: court-hire
    name: Court hire
    shape: slot
    locations: [main]
    resourceKind: court
    duration: 60
    otherDurations: [120]
    price: 2400
    pricePer: hour
    rates:
      - name: Evening
        hours: ["18:00-22:00"]
        price: 3200
  - key: lesson
    name: Private lesson
    shape: slot
    locations: [main]
    resourceKind: court
    staff: [alex]
    duration: 60
    bufferAfter: 15
    price: 6000
    form: waiver
  - key: cardio
    name: Cardio tennis
    shape: session
    locations: [main]
    duration: 60
    seats: 8
    price: 1500
    pricePer: person
  - key: room
    name: Guest room
    shape: stay
    locations: [main]
    resourceKind: room
    checkIn: "15:00"
    checkOut: "11:00"
    price: 11000
  - key: hall-hire
    name: Hall hire
    shape: slot
    locations: [north]
    resourceKind: hall
    duration: 60
    price: 3000
series:
  - key: cardio-weekly
    offer: cardio
    location: main
    days: [tue, sat]
    time: "19:00"
    from: "2027-01-06"
    to: "2027-01-19"
    staff: alex
    resource: court-2
