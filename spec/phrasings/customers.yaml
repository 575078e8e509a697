customers.search: [find a customer, search for someone named Lee, do we have her on file, who has this phone number, look him up by email,
  is this person already a member, I think her name was Katherine or Catherine, has this guest stayed before,
  who just rang from this number, pull up the Nguyen family, find everyone with that surname, is he in our database,
  who are our newest clients, I need a patient's contact details, get me her number, look up Mrs Chen, find the guy called Mike,
  search clients by surname, have we got a record for this person, who does this email belong to, is there a patient by that name,
  "someone called from this mobile, who is it", "find that student, the name starts with Mac", are they in the system,
  which customers are called Sarah, check if she's already a client, track down a guest from last summer named Rossi,
  I can't remember his last name, list our customers, who signed up recently, do I have a number for him, locate this member,
  what's her email]

customers.get: [show me her profile, what's his phone number, what notes do we have on her, open his record,
  what email have we got for this client, how long has she been a customer, tell me about this member, what do we know about him,
  is there anything on her file, pull up the patient's details, how do I reach this guest, when did he join, what are her preferences,
  view the client card, give me his details, show this customer's file, what's on her client record, any notes about this guest,
  what contact details do we hold for him, does she have allergies noted, bring up the member's profile, what's the student's phone,
  read me the notes on this patient, who is this customer, what did we write down about her, when did we first add him,
  everything we have on this person, look at his account, is there an email on her record, tell me about that regular]

customers.save: [add a new customer, update her email, his number has changed, put a note on her profile,
  she got married and changed her name, create a record for this patient, fix the typo in his name, note that they like the window table,
  save this person's details, enrol a new student in our records, remove his old phone number, jot down her colour formula,
  add him to our client list, remember that she has a bad knee, he's given us a different address for emails, add her as a new client,
  change his email address, she has a new phone, correct the spelling of her name, save a new patient,
  write on his record that he prefers mornings, put her number on file, register this member, note that she's vegan,
  update the guest's contact details, create a profile for him, mark her as a VIP in the notes, delete the email we have for him,
  his surname has changed, add a new family to the books, keep a note that he likes a number two on the sides, edit this customer,
  we've got the wrong number for her]

customers.import: [import our customers, upload this CSV, here's the export from our old software, add all these people at once,
  move our members over from Mindbody, load the patient list, I have an Excel sheet of guests, bring in everyone from this file,
  transfer our contacts into the system, paste in a list of names and emails, migrate our student database,
  get my whole address book in here, bulk load the clients, import this spreadsheet, upload our member list,
  bring my clients across from Vagaro, here's a CSV of patients, load these 500 contacts,
  we're switching from another system and need our customers in, add everyone on this list, pull in the guest database,
  "I exported my clients, put them in", copy over our old customer records, mass upload the students,
  take the names from this Google Sheet, get our mailing list into the system, can you ingest this file of clients]
