config.export: [export the setup, save a copy of our configuration, give me everything as YAML, back up our settings, dump the whole config,
  I want the full setup in one file, take a snapshot before we change things, let me see how everything is configured,
  get the document so I can edit it, I'd like to keep our setup in git, "send me all our hours, staff and services in one document",
  make a copy to use for another business, export everything, download the configuration, make a backup,
  show me the whole setup as a document, print out all our settings, I need a copy of how we're set up,
  save the current config to a file, get me the YAML, "extract our services, staff and hours", archive a copy of the settings,
  pull the full business definition, let me have the setup so I can tweak it, write out our configuration,
  keep a copy in case we mess up]

config.plan: [preview these changes, what would this file do, show me the diff first, check this document without applying it,
  would this break any bookings, is my YAML valid, test the new config, compare this file with what we have now, simulate the change,
  tell me what's different before we commit, who would be affected if we did this, try it out but don't save anything,
  look over my edits for errors, what happens if I apply this, preview the new config, check my file first,
  show what would be added or removed, validate this setup, will this affect existing appointments, do a trial run,
  diff this against the live setup, what would these edits do, is there anything wrong with this document,
  walk me through the changes before making them, would anyone lose their booking, let me see the impact first, sanity check this YAML,
  plan it but don't apply it, how does this differ from our current settings]

config.apply: [apply this config, upload the new setup, make these changes live, restore from the backup, set everything up from this file,
  raise all our prices by five percent, add a weekly class every Tuesday, change the timetable for next term,
  copy our setup to a second location, push the edited document, replace our settings with these, stop the Monday class for good,
  configure the whole place in one go, go ahead with that plan, put yoga on every week, apply the file, use this configuration,
  put this setup live, load these settings, roll back to yesterday's backup, import the YAML, update everything to match this document,
  build the business from this blueprint, increase every price by ten percent, make pilates a regular Thursday class,
  set up the new term's weekly timetable, commit the changes we previewed, "deploy the new hours, staff and prices together",
  "here's the edited config, save it", clone this branch's setup for the new one, end the weekly spin class,
  overwrite the setup with this, set up my whole salon from scratch]
