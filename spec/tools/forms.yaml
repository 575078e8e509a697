forms.list:
  title: List forms
  description: >-
    Lists the business's forms with their questions, and the key and type of each answer. Use forms.list_responses
    for what customers answered.
  keywords: [waiver, intake, questionnaire, consent, health declaration, paperwork, what do we ask, survey]
  tier: read
  role: staff
  reach: location
  input:
    type: object
    properties:
      includeArchived: {type: boolean, default: false, description: True lists removed forms too.}
  list:
    type: object
    description: Questions for customers.
    required: [id, key, name, questions, archived]
    properties:
      id: {type: string, description: The form's id.}
      key: {type: string, description: "Its key, which works wherever its id does."}
      name: {type: string, description: The name that customers see.}
      description: {type: string, description: Text above the questions.}
      questions: {type: array, items: {$ref: Question}, description: "The questions, in order."}
      archived: {type: boolean, description: Whether it has been removed.}
  examples:
    - title: Every form
      arguments: {}

forms.list_responses:
  title: Read answers to forms
  description: Lists what customers answered, newest first, for one form, customer or booking, or for all.
  keywords: [signed the waiver, filled in, completed, intake answers, medical history, allergies, injuries, consent given,
    submissions, questionnaire, what did they put on the form, what did they answer, what they wrote, replies, read the form]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    properties:
      form: {type: string, maxLength: 100, description: "Only this form, by id or key."}
      customerId: {type: string, maxLength: 100, description: Only this customer's.}
      bookingId: {type: string, maxLength: 100, description: Only those for this booking.}
  list:
    type: object
    description: One customer's answers to a form.
    required: [id, form, customerId, customerName, answers, createdAt]
    properties:
      id: {type: string, description: The response's id.}
      form: {$ref: Named, description: The form.}
      customerId: {type: string, description: Who answered.}
      customerName: {type: string, description: Their name.}
      bookingId: {type: string, description: The booking that it is for.}
      answers: {type: array, items: {$ref: Answer}, description: "The answers, in the questions' order."}
      createdAt: {type: string, format: date-time, description: When it was recorded.}
  examples:
    - title: Who has signed the waiver
      arguments: {form: waiver}

forms.submit:
  title: Record answers to a form
  description: >-
    Records a customer's answers, at once, for a booking or for the customer alone. Take the questions' keys from forms.list.
    Earlier responses are kept.
  keywords: [fill in, fill out, complete, sign the waiver, enter paper form, intake, questionnaire, gave consent]
  tier: write
  role: staff
  reach: location
  risk: {reversible: false, ifWrong: "The answers stay on the customer's record, though newer ones are listed first."}
  problems: [not-found]
  input:
    type: object
    required: [form, answers]
    properties:
      form: {type: string, maxLength: 100, description: "The form, by id or key."}
      bookingId: {type: string, maxLength: 100, description: The booking that the answers are for. Give this or customerId.}
      customerId: {type: string, maxLength: 100, description: "Who answered, if it is for no booking."}
      answers: {$ref: Answers}
  output:
    type: object
    required: [id, status]
    properties:
      id: {type: string, description: The response's id.}
      status: {type: string, enum: [recorded], description: The answers were kept.}
  examples:
    - title: A waiver for a booking
      arguments: {form: waiver, bookingId: bk_1k4v7c2m9qa8xw3e5r6t, answers: {fit: "yes"}}
