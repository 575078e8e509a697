catalog.list_offers:
  title: List offers and prices
  description: >-
    What customers can book (services, classes, hire, tables, rooms), each with its key, shape, length and base price.
    catalog.get_offer has one offer's rates and rules.
  keywords: [price list, menu, services, treatments, what do we sell, what do we offer, how much do we charge, what does it cost, products, class types, room types]
  tier: read
  role: staff
  reach: location
  query: OfferList
  input:
    type: object
    properties:
      shape: {$ref: Shape, description: "Only slots (appointments, hire, tables), sessions (classes) or stays."}
      includeArchived: {type: boolean, default: false, description: Also those that have been archived.}
  list:
    type: object
    required: [id, key, name, shape, category, duration, price, pricePer, currency, hasRates, locations, online, archived]
    properties:
      id: {type: string, description: The offer's id.}
      key: {type: string, description: "Its key, which works wherever its id does."}
      name: {type: string, description: The name that customers see.}
      shape: {$ref: Shape}
      category: {type: string, description: The heading that it is under; empty if none.}
      duration: {type: integer, description: Its usual length in minutes; 0 for a stay.}
      price: {type: integer, description: "The base price in minor units, and for a stay that of one night."}
      pricePer: {$ref: PricePer}
      currency: {type: string, description: The price's ISO 4217 code.}
      hasRates: {type: boolean, description: "Whether some lengths, times or dates have another price."}
      locations: {type: array, items: {type: string}, description: Keys of the locations that offer it. None means all.}
      online: {type: boolean, description: Whether the booking site offers it.}
      archived: {type: boolean, description: Whether it has been withdrawn.}
  examples:
    - title: Every offer
      arguments: {}

catalog.get_offer:
  title: Read one offer
  description: >-
    All about one offer: its price and rates, lengths, who gives it, what it needs, party sizes, notice to book and to cancel,
    and its form. The offer comes as catalog.save_offer takes it.
  keywords: [how much is, how long does it take, cost of a service, peak price, weekend rate, cancellation policy, booking rules, service details]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The offer's key or id.}
  output:
    type: object
    required: [id, currency, offer]
    properties:
      id: {type: string, description: The offer's id.}
      currency: {type: string, description: The ISO 4217 code of its prices.}
      offer: {$ref: OfferConfig, description: Its settings. One that is left out is as a new offer starts.}
  examples:
    - title: Read an offer by its key
      arguments: {id: court-hire}

catalog.save_offer:
  title: Add or change an offer
  description: >-
    Adds something that customers can book under a new key, or changes one offer's price, rates, length, buffers, notice,
    party size, staff or form. What is left out stays. Existing bookings keep the price agreed. To change many offers at once,
    or to put a class on the weekly timetable, use config.apply.
  keywords: [new service, new treatment, new kind of class, room type, change the price of, should cost, dollars, euros, pounds,
    charge more, make it cheaper, peak pricing, weekend rate, make it longer, clean-up time, gap between appointments,
    cancellation policy, minimum notice, minimum stay, hide from the website, rename a service, add to the menu, start offering,
    introduce, make it shorter, cheaper, dearer, charge less]
  tier: propose
  role: manager
  reach: business
  risk: {reversible: true, ifWrong: Customers book at the wrong price or length until it is put right.}
  problems: [not-found]
  input: {$ref: OfferConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Change a price
      arguments: {key: court-hire, price: 2800}
    - title: Add a service that needs a person and a court
      arguments: {key: video-analysis, name: Video analysis, duration: 45, price: 5500, staff: [alex], resourceKind: court}

catalog.archive_offer:
  title: Withdraw an offer
  description: >-
    Stops selling an offer: it can no longer be booked, and its sessions that nobody has booked leave the timetable. Bookings and
    history stay. catalog.save_offer with archived false brings it back.
  keywords: [delete a service, remove a treatment, discontinue, retire, take off the menu, no longer do, not do any more,
    stop offering, drop, take off the list, take off the price list, stop selling, withdraw a service, get rid of a service,
    phase out]
  tier: propose
  role: manager
  reach: business
  risk: {reversible: true, ifWrong: Nobody can book it until it is brought back.}
  problems: [not-found]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The offer's key or id.}
  output: {$ref: ConfigChanges}
  examples:
    - title: Stop selling lessons
      arguments: {id: private-lesson}

forms.save:
  title: Add or change a form
  description: >-
    Adds a form of typed questions under a new key, or changes one. The questions are replaced whole, so send those to keep
    as well (forms.list has them). Answers already given stay. To ask it at booking, set an offer's form with catalog.save_offer.
  keywords: [create a waiver, disclaimer to sign, intake form, questionnaire, consent form, add a question, ask customers about allergies, health declaration, survey, custom fields]
  tier: propose
  role: manager
  reach: business
  risk: {reversible: true, ifWrong: Customers are asked the wrong questions until it is put right.}
  input: {$ref: FormConfig}
  output: {$ref: ConfigChanges}
  examples:
    - title: Add an intake form
      arguments:
        key: intake
        name: Before your first lesson
        questions:
          - {key: level, label: "How well do you play?", type: choice, options: [Beginner, Improver, Advanced], required: true}
          - {key: injuries, label: "Any injuries?", type: long_text}
