communications.list: [did she get the email, what emails went out today, was he sent a reminder, show me the messages to this guest,
  she says she never got a confirmation, have we contacted them, when did we last email him, did anything fail to send,
  what did that message say, were they told about the change, show the email history, has the cancellation notice been delivered,
  what went out to the class, check whether the reminder was sent, has he been emailed, did the reminder go,
  what messages has she had from us, show me what we sent, did the guest receive the confirmation, "he says he wasn't told, check",
  list recent emails, which emails bounced, when was the confirmation sent, did we notify the class, have the parents had the message,
  what was the last thing we wrote to her, did my email to everyone get through, is that message still queued, look at the sent mail,
  were reminders sent for tomorrow, did anyone let her know]

communications.send: [email her, tell everyone in tonight's class to bring a towel, message him that we're running late,
  let them know their room is ready, send a thank you to yesterday's guests, remind her to bring her music,
  write to the parents about the recital, notify Friday's clients about the parking, ask him to pay his bill,
  send a note to everyone booked on Monday, give them a heads up about the building work, shoot her a quick message,
  say sorry to the table from last night, wish him a happy birthday from us, let the members know the showers are out,
  send directions to tomorrow's arrivals, send her an email, tell him his racquet is restrung, let everybody know we're closed tomorrow,
  message today's clients that I'm running behind, email the class about the room change, remind them to bring ID,
  contact the guests about the lift, tell the parents that fees are due, send him a reminder, write to her and apologise,
  text everyone booked tonight, inform patients of the new entrance, follow up with yesterday's clients, ask her to confirm,
  blast the members about the new timetable, get word to the Friday group, let her know we found her earring, send out an announcement,
  warn Saturday's diners about the road closure, chase him for payment by email]

communications.resend: [resend the confirmation that bounced, try the failed emails again, retry the mail that did not go out,
  her address is fixed so resend it, send the undelivered messages again, the mail server is back so retry everything,
  resend whatever failed yesterday, have another go at the bounced reminder]
