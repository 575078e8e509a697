schedule.get: [what's on today, what have we got tomorrow, show me the diary, who's in this afternoon, how does Saturday look,
  what's her day like, how many covers tonight, who is checking in and out today, give me the run sheet, what's happening this week,
  is it busy on Friday, who's next, who have I got this morning, what's booked on court 2 today, show me the calendar for next week,
  who is staying tonight, run me through tomorrow's appointments, what's the schedule for today, who's coming in tomorrow,
  what have I got on, how's the book looking tonight, what does next week look like, show me today's appointments,
  who's on the courts this evening, what's he got on Wednesday, how many arrivals today, give me the rundown for the morning,
  what's in the book for lunch, are we quiet this afternoon, anything on this weekend, who's my first client,
  what's the plan for tomorrow, list today's patients, who's leaving the hotel today, what lessons are on after school, read me the day,
  how packed are we on Saturday, when do I finish today]
