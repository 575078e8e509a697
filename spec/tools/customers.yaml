customers.search:
  title: Find a customer
  description: >-
    Finds customers by name, even misspelt, or by email or phone, and gives their ids, contact details and notes.
    With no query, gives the newest.
  keywords: [look up, who is, client, member, guest, patient, student, person, contact details, phone number, email address,
    caller, on file, surname, anyone named, anyone called, do we know, find by name, find by phone, find by email,
    is he a customer, newest customers, new members]
  tier: read
  role: staff
  reach: location
  input:
    type: object
    properties:
      query: {type: string, maxLength: 254, description: "A name or its start, an email, or a phone number or its end."}
      limit: {type: integer, minimum: 1, maximum: 20, default: 5, description: The most results.}
  output:
    type: object
    required: [results]
    properties:
      results: {type: array, items: {$ref: Customer}, description: "The customers, best match first."}
  examples:
    - title: By first name
      arguments: {query: Priya}
    - title: By the end of a phone number
      arguments: {query: "0123"}

customers.get:
  title: Read a customer
  description: >-
    Gives one customer's contact details and the staff's notes, by id. Use customers.search to find the id,
    bookings.list for their visits and orders.list for what they owe.
  keywords: [client record, profile, card, member details, guest details, notes on file]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 100, description: The customer.}
  output: {$ref: Customer}
  examples:
    - title: One customer
      arguments: {id: cus_1k4v7c2m9qa8xw3e5r6t}

customers.save:
  title: Add or change a customer
  description: >-
    Adds a customer, or with id changes their name, email, phone or notes. What is left out stays. Without id, someone
    known by this name and the same email or phone is changed and not added again, unless the emails differ. bookings.create adds a new customer by itself.
  keywords: [new client, register, sign up, member, guest, patient, update contact details, new number, changed email, wrong spelling, correct name, add a note, allergy, remember preference]
  tier: propose
  role: staff
  reach: location
  risk: {reversible: true, ifWrong: "The old details are replaced, and mail about bookings may go to the wrong address."}
  problems: [not-found]
  input:
    type: object
    properties:
      id: {type: string, minLength: 1, maxLength: 100, description: The customer to change. Leave it out to add one.}
      name: {type: string, minLength: 1, maxLength: 200, description: Their name. A new customer needs one.}
      email: {type: string, format: email, maxLength: 254, description: Where their mail goes. A booking that was given an address keeps it.}
      phone: {type: string, maxLength: 40, description: Their phone number.}
      secondPhone: {type: string, maxLength: 40, description: Another number of theirs.}
      notes: {type: string, maxLength: 5000, description: "The staff's notes, which replace the old ones whole. The customer never sees them."}
      updateBookings: {type: boolean, default: false, description: "True gives their bookings to come this email and phone too, as after a typing mistake."}
      redirectMail: {type: boolean, default: false, description: "True gives the new email to those of their bookings to come that have the old one."}
      clear:
        description: Fields to empty.
        type: array
        uniqueItems: true
        items: {type: string, enum: [email, phone, secondPhone, notes]}
  output: {$ref: Customer}
  examples:
    - title: Add a customer
      arguments: {name: Noor Haddad, email: noor@example.com, phone: +49 30 5550 0142}
    - title: Change a phone number
      arguments: {id: cus_1k4v7c2m9qa8xw3e5r6t, phone: +49 30 5550 0177}

customers.import:
  title: Import customers from a spreadsheet
  description: >-
    Adds up to 20,000 customers from CSV text, as a spreadsheet, an address book or another booking system exports it.
    Someone known by the same name and email or phone is not added again, unless the emails differ: they gain details that they
    lack, and nothing is overwritten. Nobody is emailed.
  keywords: [upload, bulk add, client list, member list, contacts, mailing list, Excel, CSV file, migrate, switch from old system, bring over]
  tier: propose
  role: manager
  reach: business
  risk: {reversible: false, ifWrong: "The people stay on file, and can only be corrected one by one."}
  problems: [not-found, import-invalid]
  input:
    type: object
    required: [csv]
    properties:
      csv:
        type: string
        minLength: 1
        description: >-
          The file's text, with its header: a name, or a first and last name, and any of email, phone and notes.
          Commas, semicolons and tabs all work. Title rows and other columns are passed over.
      location: {type: string, maxLength: 100, description: A location whose own staff and agents should see these customers before they book there.}
      skipBadRows: {type: boolean, default: false, description: "True imports the good rows and reports the others. Otherwise one bad row stops it all."}
  output:
    type: object
    required: [added, updated, unchanged, skipped, warnings]
    properties:
      added: {type: integer, description: New customers.}
      updated: {type: integer, description: Known customers who gained a detail.}
      unchanged: {type: integer, description: "Rows for someone already on file, or earlier in the file."}
      skipped: {type: integer, description: Bad rows that were left out.}
      warnings: {type: array, items: {type: string}, description: "What was not imported: columns, and the first 100 rows or values by line."}
  examples:
    - title: Two customers
      arguments: {csv: "Name,Email,Phone\nLena Vogel,lena@example.com,030 5550 0101\nTom Okafor,tom@example.com,\n"}
