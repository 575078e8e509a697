resources.list: [what rooms have we got, how many courts are there, list our tables, how many does the big table seat,
  which treatment rooms are set up, what equipment can be booked, how many chairs are in the shop,
  show me all the studios and their capacity, which rooms are doubles, do we have a practice room listed, what's our biggest table,
  how many reformers do we own, what spaces do we have, how many does each room sleep, which courts do we have,
  how many bedrooms are there, show me the tables and their sizes, what stations are set up, list the practice rooms,
  how many treatment beds have we got, what's the capacity of the main studio, which tables seat six, do we have a family room,
  what are our rooms called, how many consulting rooms are in the clinic, give me a list of all the chairs, which courts are indoor,
  what facilities are bookable, what's in our room inventory, how many people can the private dining room hold]

resources.save: [add a new room, we bought another chair, put three more tables on the terrace, rename court 1 to centre court,
  "that room sleeps four, not two", we got rid of table 9, we've converted the storeroom into a treatment room,
  set up a new practice room, we've installed two more reformers, change the capacity of the studio, remove that chair for good,
  the new wing has six extra bedrooms, we have an extra court now, the booth only fits four, add court 7,
  we've put in a fourth barber chair, create table 15 for two, there's a new sauna to book, we've opened another consulting room,
  call studio B the loft, table 2 only seats two now, add rooms 301 to 305, we've knocked two rooms into one,
  delete the old squash court, we've got a new massage bed, we added outdoor seating, the suite can take a third guest now,
  register the new drum room, we have a second studio space, change that room to a twin, we sold one of the machines, add a nail station]

resources.block: [block off court 1 tomorrow morning, the room is being redecorated next week, that chair is broken, take table 6 out tonight,
  "the shower in room 8 isn't working, keep it empty", "nobody can use the studio on Friday, the floor is being sanded",
  the piano is being tuned at two, close the terrace tables for the weekend, the net is down so the court is unusable,
  stop bookings on that room until the plumber has been, hold the courts for the tournament, the steam room is out of action,
  put the room back in use, mark the suite as unavailable for a few days, the lights have failed on one court, court 4 is flooded,
  room 7 is out of order, the hot tub is being serviced on Monday, block the studio for a photo shoot,
  "don't sell room 10 this week, the boiler's gone", "table 3 is wobbly, don't seat anyone there tonight",
  the treatment room is getting a deep clean, chair 2 is out until the part arrives, keep court 1 free on Saturday for the league,
  the air con is broken in that room, take the pool offline for the morning, we're repainting the lines on the courts,
  the practice room can't be used tomorrow, new carpet is going in the suite, rope off the patio on Sunday,
  make that room unbookable for two days, the builders need the back room, the machine is down for repair]

staff.list: [who works for us, list the staff, which therapists do we have, how many barbers are there, who are our coaches,
  show me my employees, who can do colour, what's her job title, who works at the north branch, is the new girl in the system yet,
  which doctors are on our books, give me the names of the team, who teaches piano here, what trainers have we got, who's on staff,
  show me the team, list our instructors, which stylists work here, how many people do I employ, who are the physios,
  who have we got teaching, which of the staff do massage, give me everyone who takes appointments, who are my barbers,
  what's the new coach called, which practitioners are at the clinic, tell me who's employed at the spa, do we have a drum tutor,
  what's his work email, who's on the payroll]

staff.save: [add a new member of staff, we've taken on another coach, she starts with us on Monday as a therapist,
  he has handed in his notice, "take her off the team, she's left", change his working hours, she's going part time,
  he's been promoted to senior stylist, put our new teacher in the system, she now works Saturdays as well,
  he's moving to the other branch, a new doctor is joining the practice, update the trainer's email, he finishes at three from now on,
  our apprentice is ready to take clients, we've got a new barber starting, add her as a yoga instructor, hire him as a coach,
  she's resigned, he doesn't work here any more, remove him from the staff, she's dropping to three days a week, he works ten to six now,
  change her title to manager, set up the new physio, a guitar teacher has joined us, she no longer does Fridays,
  put him on the rota for weekends, we let the receptionist go, her shifts are changing, onboard our new masseuse,
  fix the spelling of the stylist's name, she'll be working at both sites, his last day was yesterday]

staff.add_time_off: [she's off sick, he's on vacation from the 10th to the 20th, give her Friday off,
  the coach is away at a tournament this weekend, he won't be in tomorrow, block out her diary for the afternoon,
  she needs to leave at two today, I'm taking next week off, he has jury duty, our stylist has the flu, she's on a course on Wednesday,
  put his annual leave in, the doctor is at a conference, she can't come to work today, he's asked for a day off,
  the teacher is out until Monday, he's called in sick, she's on holiday all next week, mark him as away on Thursday,
  she's got a hospital appointment in the morning, he's off until the 15th, she's going on maternity leave in May,
  he needs Monday off for a funeral, block her out for a long lunch tomorrow, our barber has hurt his hand and is out for a fortnight,
  "don't book anyone with her on Friday, she's away", he's taking a personal day, she's poorly today, I won't be working on Saturday,
  he's coming in late tomorrow, the therapist is on leave over Easter, her kid is ill so she's staying home, book me a week's holiday,
  the trainer is unavailable this afternoon]
