sessions.list: [what classes are on tomorrow, show me the timetable, when is the next pilates, who's teaching on Monday night,
  how many are booked into the 7am class, are there places left in the workshop, which classes are nearly empty, what time is yoga,
  list this month's group lessons, is the class still running, which sessions does she lead this week, is the morning class full,
  what group sessions are coming up, when does the junior clinic meet, which classes run on Saturday, what's on the class schedule,
  how many spaces are left in barre, is there a spin class tonight, who's taking the 6pm, when are the kids' classes,
  list the upcoming workshops, how are the numbers for tomorrow's boot camp, is pilates sold out, what classes have we got this evening,
  which sessions have spare places, when's the next beginners' course, what does the studio timetable look like,
  how many have signed up for the masterclass, what time does circuits start, which instructor has Friday's yoga,
  any classes cancelled this week]

sessions.create: [add a class on Friday evening, schedule another yoga session, we're holding a masterclass next month,
  open a second spin class since the first is full, put a beginners' workshop in the calendar, set up a pop-up class in the park,
  run an additional group lesson on Sunday, create a session for twelve people, let's do a special holiday class,
  add a make-up class next week, host a wine tasting on the 9th, lay on a holiday camp session, stick another boot camp on at six,
  put a new class on the timetable for Saturday, add a 7am spin tomorrow, we want to run a sound bath on the 18th,
  organise a group clinic for juniors next Sunday, schedule a recital rehearsal, add one more yoga on Thursday,
  create a one-time boxing class, set up a social doubles session on Friday night, I'd like to hold a taster session,
  slot in a bonus class this weekend, open up a new session at noon with ten spots, we're doing a cooking class next month,
  start a pop-up pilates on the bank holiday, arrange a guest teacher workshop, add a lunchtime class just for this week]

sessions.update: [move tonight's class to seven, he's taking over her class tomorrow, change the instructor for Saturday's session,
  increase the class to twenty places, cap the workshop at eight, hold yoga in the other studio today,
  the class will start fifteen minutes late, make Thursday's session ninety minutes, we've got a sub for spin,
  open up a few more spots in pilates, shift the group lesson to Friday, swap the teacher on the morning class,
  the clinic is moving to court 4, she's filling in for him at circuits, she's subbing for the morning yoga,
  put a different coach on tonight's clinic, bump spin up to 25 bikes, the workshop now starts at two,
  move Saturday's class to the big studio, reduce the class to six spots, delay boot camp by half an hour, he'll teach it instead,
  make room for two more in the class, change the time of tomorrow's pilates, bring the evening class forward,
  extend the masterclass by an hour, give Monday's session to another instructor, relocate the class outdoors,
  "we need cover for the 6pm, put her on it", reschedule the workshop to next Sunday, add extra mats so more can join]

sessions.cancel: [cancel tonight's class, yoga isn't happening tomorrow, call off the workshop, the instructor is sick so her classes are off,
  "pull Saturday's session, only one person booked", no spin this week, "it's raining, the junior clinic is cancelled",
  cancel all of Monday's classes, we can't run the group lesson, drop the 6am class tomorrow and tell the people in it,
  the boot camp won't go ahead, bin this evening's session, cancel tomorrow morning's spin, pilates is off tonight,
  we're not running the workshop after all, take Friday's class off the timetable, "nobody signed up, so drop the session",
  "the teacher can't make it, cancel the class", call off junior squad because of the weather, axe the lunchtime class today,
  cancel her classes for the week, there's no yoga on Sunday, the masterclass has fallen through, skip this week's circuits,
  delete the 7pm class and notify everyone, choir is cancelled this evening, shut down today's group sessions]
