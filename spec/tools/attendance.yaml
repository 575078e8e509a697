attendance.list:
  title: List who is expected and who came
  description: >-
    Gives the register of one session, or of a day: each customer booked, and whether they are expected (confirmed),
    came (checked_in) or did not (no_show). Cancelled bookings are left out.
  keywords: [roster, register, class list, roll call, who is in the class, who is signed up, attendees, participants, headcount, who attended,
    who came, who missed, still to arrive]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    properties:
      session: {type: string, maxLength: 64, description: "The session's id, from sessions.list or schedule.get."}
      date: {type: string, format: date, description: "The day, in place of session. With neither, it is today."}
      location: {type: string, maxLength: 64, description: "Only at this location, by key or id."}
      offer: {type: string, maxLength: 64, description: "Only of this offer, by key or id."}
  list: {$ref: Attendee}
  examples:
    - title: The register of one class
      arguments: {session: ses_1k4v7c2m9qa8xw3e5r6t}

attendance.record:
  title: Record attendance or a no-show
  description: >-
    Records that a booking's customer attended or did not come, or sets them back to expected to undo a mistake.
    Attended is refused before the booking's day, and no_show before its start. The time stays taken and the order stays as it is.
  keywords: [no-show, didn't come, never showed, failed to attend, stood us up, absent, missed the lesson, skipped, mark present,
    take the register, tick off, undo check-in, didn't turn up, never turned up, didn't show up, never arrived,
    forgot their appointment]
  tier: write
  role: staff
  reach: location
  risk: {reversible: true, ifWrong: The customer's record and the reports are wrong until it is corrected. No message is sent and no money moves.}
  problems: [not-found, booking-state]
  input:
    type: object
    required: [id, status]
    properties:
      id: {type: string, maxLength: 64, description: The booking's id.}
      status: {type: string, enum: [attended, no_show, expected], description: "What happened. The booking becomes checked_in, no_show or confirmed."}
  output: {$ref: BookingMark}
  examples:
    - title: Mark someone present
      arguments: {id: bk_1k4v7c2m9qa8xw3e5r6t, status: attended}
      result: {id: bk_1k4v7c2m9qa8xw3e5r6t, status: checked_in}
