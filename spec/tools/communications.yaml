communications.list:
  title: List emails sent
  description: >-
    Lists the mail about customers, newest first, with its text and whether it went out: confirmations, changes,
    cancellations, reminders and written messages. Replies go to the business's own inbox and are not here.
  keywords: [message history, did they get, was it sent, never received, outbox, bounced, delivery, what did we tell,
    notification log, reminder went out, what have we sent, emails sent, sent to a client, correspondence, was notified]
  phrasings: [did she get the email, what emails went out today, was he sent a reminder, show me the messages to this guest,
    she says she never got a confirmation, have we contacted them, when did we last email him, did anything fail to send,
    what did that message say, were they told about the change, show the email history, has the cancellation notice been delivered,
    what went out to the class, check whether the reminder was sent, has he been emailed, did the reminder go,
    what messages has she had from us, show me what we sent, did the guest receive the confirmation, "he says he wasn't told, check",
    list recent emails, which emails bounced, when was the confirmation sent, did we notify the class, have the parents had the message,
    what was the last thing we wrote to her, did my email to everyone get through, is that message still queued, look at the sent mail,
    were reminders sent for tomorrow, did anyone let her know]
  tier: read
  role: staff
  reach: location
  query: MessageList
  input:
    type: object
    properties:
      customerId: {type: string, maxLength: 100, description: Only this customer's.}
      bookingId: {type: string, maxLength: 100, description: Only those about this booking.}
      unsent: {type: boolean, description: Only those that failed or were over the quota. communications.resend takes them.}
  list:
    type: object
    description: One email.
    required: [id, kind, status, customerId, customerName, recipient, subject, body, createdAt]
    properties:
      id: {type: string, description: The message's id.}
      kind:
        type: string
        enum: [confirmation, change, cancellation, reminder, message, notice]
        description: What it tells of. A notice tells the business what a customer did online, or of a stranded booking.
      status:
        type: string
        enum: [queued, sent, failed, outdated, over_quota, unsubscribed, stranded]
        description: >-
          Sent means that the mail server took it. The last four were not sent: outdated because its booking changed or began while it
          waited, over_quota because the day's quota was used up, unsubscribed at the customer's wish, and stranded because it
          is the reminder of a booking that has lost its place.
      failure:
        type: string
        enum: [address, server]
        description: "Why it failed: the address was refused, or the mail server did not take it in a day of trying."
      customerId: {type: string, description: The customer.}
      customerName: {type: string, description: Their name.}
      bookingId: {type: string, description: The booking that it is about.}
      recipient: {type: string, description: The address that it is for.}
      subject: {type: string, description: Its subject.}
      body: {type: string, description: "Its text, without the customer's private link."}
      createdAt: {type: string, format: date-time, description: When it was queued.}
      sentAt: {type: string, format: date-time, description: When it was sent.}
  examples:
    - title: One customer's mail
      arguments: {customerId: cus_1k4v7c2m9qa8xw3e5r6t}

communications.send:
  title: Email customers
  description: >-
    Emails your text to chosen customers, or to everyone booked in a session or on a day, 500 at most. Each gets their own copy,
    with a link to unsubscribe, and replies go to the business. Those who have unsubscribed are left out. There is a daily quota.
    Booking, moving and cancelling already email the customer.
  keywords: [send a message, tell, let them know, notify, write to, contact, announce, warn, remind, apologise, chase payment,
    running late, everyone in the class, drop a line, send a note, reach out, get in touch, inform, invite, ping, text,
    email clients about, email everyone, email a customer, message people about, give notice, newsletter, thank]
  phrasings: [email her, tell everyone in tonight's class to bring a towel, message him that we're running late,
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
  tier: propose
  role: manager
  reach: location
  risk: {reversible: false, ifWrong: Mail cannot be called back.}
  problems: [not-found, no-recipients, mail-quota]
  input:
    type: object
    required: [subject, body]
    properties:
      customerIds:
        type: array
        minItems: 1
        maxItems: 500
        uniqueItems: true
        items: {type: string, maxLength: 100}
        description: "These customers. Give one of customerIds, bookingId, sessionId and date."
      bookingId: {type: string, maxLength: 100, description: This booking's customer.}
      sessionId: {type: string, maxLength: 100, description: Everyone with a seat in this session.}
      date: {type: string, format: date, description: Everyone with a booking that starts on this day.}
      subject: {type: string, minLength: 1, maxLength: 200, pattern: '\S', x-expected: text that is not blank, description: The subject.}
      body: {type: string, minLength: 1, maxLength: 10000, pattern: '\S', x-expected: text that is not blank, description: "Plain text, sent as written."}
  output:
    type: object
    required: [queued, unreachable, unsubscribed]
    properties:
      queued: {type: integer, description: "How many emails will go out: one for each address, and none from a demo."}
      unreachable: {type: array, items: {$ref: Contact}, description: Customers who have no email address.}
      unsubscribed: {type: array, items: {$ref: Contact}, description: Customers who have asked for no written messages.}
  examples:
    - title: One customer
      arguments: {customerIds: [cus_1k4v7c2m9qa8xw3e5r6t], subject: Your racquet, body: It is restrung and waiting at the desk.}
    - title: Everyone in a class
      arguments: {sessionId: ses_1k4v7c2m9qa8xw3e5r6t, subject: Indoors tonight, body: "Rain is forecast, so please bring indoor shoes."}

communications.resend:
  title: Resend failed emails
  description: >-
    Queues again the emails that failed or were over the quota, each to the address that its booking or customer has now. It leaves
    out, and names, those that are no longer true or wanted. Find them with communications.list, and correct an address with
    customers.save and updateBookings.
  keywords: [send again, retry, redeliver, bounced, undelivered, failed mail, mail outage]
  phrasings: [resend the confirmation that bounced, try the failed emails again, retry the mail that did not go out,
    her address is fixed so resend it, send the undelivered messages again, the mail server is back so retry everything,
    resend whatever failed yesterday, have another go at the bounced reminder]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: false, ifWrong: Mail cannot be called back.}
  problems: [not-found, no-recipients, mail-quota]
  input:
    type: object
    properties:
      ids:
        type: array
        minItems: 1
        maxItems: 500
        uniqueItems: true
        items: {type: string, maxLength: 100}
        description: These messages. Give ids or since.
      since: {type: string, format: date, description: "All that were written on or after this day, 500 at most."}
  output:
    type: object
    required: [queued, skipped]
    properties:
      queued: {type: integer, description: How many emails will go out.}
      skipped: {type: integer, description: How many were left out.}
  examples:
    - title: One message
      arguments: {ids: [msg_1k4v7c2m9qa8xw3e5r6t]}

communications.get_subscription:
  title: See whether one has unsubscribed
  description: Says whether the address that an unsubscribe link was mailed to gets the business's written messages.
  tier: read
  role: visitor
  reach: business
  problems: [not-found]
  input:
    type: object
    required: [token]
    properties:
      token: {type: string, maxLength: 200, description: The token of the mailed link.}
  output: {$ref: Subscription}
  examples:
    - title: By the link
      arguments: {token: the-token-in-the-link}

communications.set_subscription:
  title: Unsubscribe, or undo that
  description: Stops or restarts the business's written messages to the address that an unsubscribe link was mailed to.
  tier: write
  role: visitor
  reach: business
  risk: {reversible: true, ifWrong: The customer misses the business's messages.}
  problems: [not-found]
  input:
    type: object
    required: [token, subscribed]
    properties:
      token: {type: string, maxLength: 200, description: The token of the mailed link.}
      subscribed: {type: boolean, description: False stops them.}
  output: {$ref: Subscription}
  examples:
    - title: Unsubscribe
      arguments: {token: the-token-in-the-link, subscribed: false}
