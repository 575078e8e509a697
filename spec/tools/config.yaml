config.export:
  title: Export the setup as one document
  description: >-
    Returns the business's setup as a tenant document: locations and hours, closures, resources, blocks, staff,
    time off, forms, offers with every price and rate, and the weekly timetable. Start here for a change to many
    things at once, such as raising all prices or opening another location like this one: edit what you need and
    send it to config.apply. Fields that are as a new item starts are left out.
  keywords: [download, back up, backup, dump, copy the setup, whole configuration, all settings, yaml, tenant as code, snapshot, version control]
  tier: read
  role: manager
  reach: business
  input:
    type: object
    properties:
      sections:
        description: Only these parts of the document, such as offers. Left out, it is whole.
        type: array
        minItems: 1
        uniqueItems: true
        items: {$ref: ConfigSection}
      includeArchived: {type: boolean, default: false, description: Also every archived item. Otherwise only those that another item refers to.}
  output:
    type: object
    required: [document]
    properties:
      document: {$ref: TenantDocument, description: "The setup, without the closures, blocks and time off that are over."}
      stalled: {type: array, items: {$ref: StalledSeries}, description: The exported series that cannot run.}
  examples:
    - title: The whole setup
      arguments: {}
    - title: Every price, before changing them
      arguments: {sections: [offers]}

config.plan:
  title: Preview a change to the setup
  description: >-
    Says what config.apply would do with a document, and changes nothing: each value before and after, each future
    booking that would lose its place, the classes that would go, and anything left unbookable. A faulty document gets all its mistakes at once.
    It is optional, since config.apply's proposal shows the same.
  keywords: [what if, dry run, diff, compare, check a document, validate, what would change, what would happen, who is affected, impact, try first]
  tier: read
  role: manager
  reach: business
  input:
    type: object
    required: [document]
    properties:
      document: {$ref: TenantDocument}
  output: {$ref: ConfigChanges}
  examples:
    - title: See what closing on Sundays would hit
      arguments: {document: {locations: [{key: main, hours: {sun: []}}]}}

config.apply:
  title: Change many parts of the setup at once
  description: >-
    Merges a tenant document into the business, whole or not at all, as one approval. Send only what changes, by key:
    what is left out stays. To raise or lower every price, read config.export with sections [offers], then send each
    offer's key with its new price and its whole list of rates. To open another location with the same offers, send the
    location with its hours, and new resources and staff for it: an offer that lists no locations is already sold at all
    of them, and one that lists staff needs someone who works there. A class that repeats every week is an item of
    series, and is set up, moved or ended here. No booking is ever cancelled: those that lose their place are named.
  keywords: [bulk edit, put all prices up, increase prices by a percentage, price rise, discount everything, second location,
    new branch, duplicate, clone, weekly timetable, recurring class, repeat every week, add a regular class,
    stop a weekly class for good, set up the business, import the setup, restore, upload yaml, tenant as code, roll out, deploy,
    push the configuration, load the setup, restore settings, weekly class, every week, timetable]
  tier: propose
  role: owner
  reach: business
  risk: {reversible: true, ifWrong: "Customers see and book the wrong prices, hours or offers until another document puts them right."}
  input:
    type: object
    required: [document]
    properties:
      document: {$ref: TenantDocument}
  output: {$ref: ConfigChanges}
  examples:
    - title: Put prices up by 10%
      arguments:
        document:
          offers:
            - {key: court-hire, price: 2640, rates: [{name: Peak, days: [mon, tue, wed, thu, fri], hours: [17:00-22:00], price: 3520}]}
            - {key: private-lesson, price: 6600}
    - title: Open a second location with the same offers
      arguments:
        document:
          locations:
            - key: riverside
              name: Riverside
              hours: {mon: [08:00-21:00], tue: [08:00-21:00], wed: [08:00-21:00], thu: [08:00-21:00], fri: [08:00-21:00], sat: [09:00-18:00]}
          resources:
            - {key: riverside-court-1, name: Court 1, kind: court, location: riverside}
          staff:
            - {key: alex, locations: [main, riverside]}
    - title: Add a class every Thursday
      arguments: {document: {series: [{key: cardio-thu, offer: cardio-tennis, location: main, days: [thu], time: "19:00"}]}}
