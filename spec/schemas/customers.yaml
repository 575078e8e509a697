Contact:
  description: The customer, and how to reach them. On a booking, the email and phone are those that were given for it.
  type: object
  required: [id, name]
  properties:
    id: {type: string, description: The customer's id.}
    name: {type: string, description: Their name.}
    email: {type: string, description: Their email address.}
    phone: {type: string, description: Their phone number.}

CustomerDetails:
  description: Who a booking is for. Someone already known by this name and email or phone is not added again, unless the emails differ.
  type: object
  required: [name]
  properties:
    name: {type: string, minLength: 1, maxLength: 200, description: Their name.}
    email: {type: string, format: email, maxLength: 254, description: Where the confirmation and reminder go.}
    phone: {type: string, maxLength: 40, description: Their phone number.}

Customer:
  description: A person who books.
  type: object
  required: [id, name, createdAt]
  properties:
    id: {type: string, description: The customer's id.}
    name: {type: string, description: Their name.}
    email: {type: string, description: Their email address.}
    phone: {type: string, description: Their phone number.}
    secondPhone: {type: string, description: Another number of theirs.}
    notes: {type: string, description: The staff's notes. The customer never sees them.}
    unsubscribed: {type: boolean, description: "In customers.get, true if their email has unsubscribed from written messages. Mail about bookings still goes."}
    createdAt: {type: string, format: date-time, description: When they were added.}

Answers:
  description: Answers to a form, by the key of each question.
  type: object
  maxProperties: 50
  additionalProperties: {type: string, maxLength: 5000, x-accept: [boolean, number]}

Answer:
  description: An answer, with its question as it was asked.
  type: object
  required: [key, label, value]
  properties:
    key: {type: string, description: The question's key.}
    label: {type: string, description: The question.}
    value: {type: string, description: The answer. A yes or no question and a consent hold yes or no.}
