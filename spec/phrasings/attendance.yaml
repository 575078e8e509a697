attendance.list: [who came to class, who's on the list for tonight, show me the roster, who hasn't arrived yet, who was absent yesterday,
  how many turned up this morning, who's booked into the workshop, give me the names for spin, which students attended,
  who is checked in right now, who are we still waiting for, did everyone show up to yoga, who missed the session,
  get me the sign-in sheet, who was there on Monday, who's expected at the clinic, who attended yesterday's class,
  who's in tonight's spin, show me who turned up, give me the class register, who's still to come this morning,
  which kids were at practice, list the people in the 9am, who has checked in today, who didn't make it to boot camp,
  how was attendance at the workshop, was she in class on Tuesday, who's down for yoga, read me the roll, how many came last night,
  who's in the building, names of everyone on the course, who were the no-shows in that session, attendance sheet for choir]

attendance.record: [he was a no-show, she didn't come, mark them as attended, the table never turned up, put him down as absent,
  she missed her appointment, "they all came, mark the register", he did come after all, "I checked in the wrong person, undo it",
  nobody came for the two o'clock, log that she was present, he skipped class today, they ghosted us, record that the student was here,
  flag that booking as missed, we waited and he never appeared, take attendance for the class, mark her as a no-show, he didn't show,
  they never came, she stood us up again, the patient failed to attend, mark him present, everyone was there except her,
  put them down as attended, "no sign of the eight o'clock, mark it", he missed his lesson, the guests never arrived last night,
  she was absent from class, "he wasn't a no-show, correct it", count her as having come, DNA for the ten fifteen,
  the party of four didn't turn up, note that he attended, she flaked on her appointment, "do the register, all present",
  he blew off his session]
