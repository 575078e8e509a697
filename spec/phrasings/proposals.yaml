proposals.list: [what's waiting for approval, what do I need to approve, show me your pending requests, is there anything for me to sign off,
  list the proposals, what have you suggested so far, which requests did I reject, anything in the queue, what changes are still open,
  how many things need my decision, what haven't I answered yet, show everything you've asked for, what needs my go-ahead,
  what's pending, anything I need to look at, what are you waiting on me for, show the approval queue, list the changes you've proposed,
  do I have any approvals outstanding, which requests haven't been decided, what did I approve this week, what have you put forward,
  are there proposals I haven't seen, what's sitting in my inbox to approve, which of your requests expired,
  how many are awaiting my say, show all open requests, is there anything you need me to okay, history of your proposals]

proposals.get: [was it approved, did that go through, what happened to that request, has the owner said yes, why was it rejected,
  what's the status of that proposal, is that one still pending, did the manager sign it off, check whether the change was made,
  has my request expired, why did it fail after I approved, what reason did they give for declining, did it work,
  show me that proposal again, did I approve that, has that been signed off, is the refund request approved yet,
  where are we with that proposal, what was the outcome, did she reject it, has it been actioned, was my change accepted,
  what did the boss say to it, check on that request, is it done or still waiting, what exactly will that proposal do,
  did the price change get the go-ahead, how did that request end up, has anyone looked at it yet, why didn't that go ahead,
  give me the link to approve it]

proposals.withdraw: [withdraw that proposal, cancel the request you just made, scratch that, actually don't do that, "I changed my mind, drop it",
  pull that request, ignore what I said before, take it out of the approval queue, "that suggestion was wrong, remove it",
  don't bother with that change, retract the last one, kill the pending change, "hold on, undo what you proposed",
  we don't need that approved any more, forget that, cancel that proposal, take it back, "I didn't mean that, withdraw it",
  scrap the last request, "no, leave it as it was", delete the pending request, abort that, on second thoughts don't,
  rescind the proposal, pull it before it's approved, disregard that change, "you proposed the wrong thing, remove it",
  call off that request, "stop, I don't want that any more", unsend that request, bin the suggestion]

proposals.group: [put these in one proposal, I want to approve them all at once, do these together, make it a single request,
  combine the changes, all or nothing, batch these up, don't make me approve each one separately, send it as one package,
  do both in one go, roll those into one approval, "several steps, one decision", if one fails don't do any of them, group them,
  bundle them up, one approval for the lot, make all of these changes together, lump these into one request,
  I only want to click approve once, do it all in a single step, either everything goes through or nothing does, package these changes,
  merge those requests, submit them as a set, do these five things at once, tie the two together, queue them as one,
  wrap it all into one proposal, "cancel, refund and email in one go", handle the whole list as one batch]
