attendance.list:
  title: List who is expected and who came
  description: >-
    Gives the register of one session, or of a day: each customer booked, and whether they are expected (confirmed),
    came (checked_in) or did not (no_show). Cancelled bookings are left out.
  keywords: [roster, register, class list, roll call, who is in the class, who is signed up, attendees, participants, headcount, who attended,
    who came, who missed, still to arrive]
  phrasings: [who came to class, who's on the list for tonight, show me the roster, who hasn't arrived yet, who was absent yesterday,
    how many turned up this morning, who's booked into the workshop, give me the names for spin, which students attended,
    who is checked in right now, who are we still waiting for, did everyone show up to yoga, who missed the session,
    get me the sign-in sheet, who was there on Monday, who's expected at the clinic, who attended yesterday's class,
    who's in tonight's spin, show me who turned up, give me the class register, who's still to come this morning,
    which kids were at practice, list the people in the 9am, who has checked in today, who didn't make it to boot camp,
    how was attendance at the workshop, was she in class on Tuesday, who's down for yoga, read me the roll, how many came last night,
    who's in the building, names of everyone on the course, who were the no-shows in that session, attendance sheet for choir]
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
  phrasings: [he was a no-show, she didn't come, mark them as attended, the table never turned up, put him down as absent,
    she missed her appointment, "they all came, mark the register", he did come after all, "I checked in the wrong person, undo it",
    nobody came for the two o'clock, log that she was present, he skipped class today, they ghosted us, record that the student was here,
    flag that booking as missed, we waited and he never appeared, take attendance for the class, mark her as a no-show, he didn't show,
    they never came, she stood us up again, the patient failed to attend, mark him present, everyone was there except her,
    put them down as attended, "no sign of the eight o'clock, mark it", he missed his lesson, the guests never arrived last night,
    she was absent from class, "he wasn't a no-show, correct it", count her as having come, DNA for the ten fifteen,
    the party of four didn't turn up, note that he attended, she flaked on her appointment, "do the register, all present",
    he blew off his session]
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
    - title: Mark a no-show
      arguments: {id: bk_1k4v7c2m9qa8xw3e5r6t, status: no_show}
      result: {id: bk_1k4v7c2m9qa8xw3e5r6t, status: no_show}
