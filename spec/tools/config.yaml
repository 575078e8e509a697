config.export:
  title: Export the setup as one document
  description: >-
    Returns the business's setup as a tenant document: locations and hours, closures, resources, blocks, staff,
    time off, forms, offers with every price and rate, and the weekly timetable. Start here for a change to many
    things at once, such as raising all prices or opening another location like this one: edit what you need and
    send it to config.apply. Fields that are as a new item starts are left out.
  keywords: [download, back up, backup, dump, copy the setup, whole configuration, all settings, yaml, tenant as code, snapshot, version control]
  phrasings: [export the setup, save a copy of our configuration, give me everything as YAML, back up our settings, dump the whole config,
    I want the full setup in one file, take a snapshot before we change things, let me see how everything is configured,
    get the document so I can edit it, I'd like to keep our setup in git, "send me all our hours, staff and services in one document",
    make a copy to use for another business, export everything, download the configuration, make a backup,
    show me the whole setup as a document, print out all our settings, I need a copy of how we're set up,
    save the current config to a file, get me the YAML, "extract our services, staff and hours", archive a copy of the settings,
    pull the full business definition, let me have the setup so I can tweak it, write out our configuration,
    keep a copy in case we mess up]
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
  phrasings: [preview these changes, what would this file do, show me the diff first, check this document without applying it,
    would this break any bookings, is my YAML valid, test the new config, compare this file with what we have now, simulate the change,
    tell me what's different before we commit, who would be affected if we did this, try it out but don't save anything,
    look over my edits for errors, what happens if I apply this, preview the new config, check my file first,
    show what would be added or removed, validate this setup, will this affect existing appointments, do a trial run,
    diff this against the live setup, what would these edits do, is there anything wrong with this document,
    walk me through the changes before making them, would anyone lose their booking, let me see the impact first, sanity check this YAML,
    plan it but don't apply it, how does this differ from our current settings]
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
  phrasings: [apply this config, upload the new setup, make these changes live, restore from the backup, set everything up from this file,
    raise all our prices by five percent, add a weekly class every Tuesday, change the timetable for next term,
    copy our setup to a second location, push the edited document, replace our settings with these, stop the Monday class for good,
    configure the whole place in one go, go ahead with that plan, put yoga on every week, apply the file, use this configuration,
    put this setup live, load these settings, roll back to yesterday's backup, import the YAML, update everything to match this document,
    build the business from this blueprint, increase every price by ten percent, make pilates a regular Thursday class,
    set up the new term's weekly timetable, commit the changes we previewed, "deploy the new hours, staff and prices together",
    "here's the edited config, save it", clone this branch's setup for the new one, end the weekly spin class,
    overwrite the setup with this, set up my whole salon from scratch]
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
