# Every way in which a call can fail. Each entry becomes a constructor in
# gen/problems and a page at /problems/{type}.

# Requests

invalid-arguments:
  status: 422
  title: Invalid arguments
  meaning: The arguments do not fit the tool's schema or rules. The errors list gives the path of each mistake and what was expected there.
  action: Correct the arguments and call again.

malformed-request:
  status: 400
  title: Malformed request
  meaning: The request could not be read. Its JSON is broken, is not UTF-8 or repeats a key, or a header or query is wrong.
  action: Correct the request and send it again.

body-too-large:
  status: 413
  title: Body too large
  meaning: The request body is over the endpoint's limit.
  action: Send less in one request.

nesting-too-deep:
  status: 400
  title: Nesting too deep
  meaning: The JSON nests objects and arrays more than 64 levels deep.
  action: Send flatter JSON.

request-timeout:
  status: 408
  title: Request timed out
  meaning: The request's body did not arrive in time.
  action: Send the whole request at once.
  retryable: true

unsupported-media-type:
  status: 415
  title: Unsupported media type
  meaning: The body is not marked as JSON.
  action: "Send the header Content-Type: application/json."

not-acceptable:
  status: 406
  title: Not acceptable
  meaning: The Accept header rules out JSON, which is all that this address sends.
  action: "Send the header Accept: application/json."

method-not-allowed:
  status: 405
  title: Method not allowed
  meaning: This address does not take that HTTP method.
  action: Use a method from the Allow header.

not-found:
  status: 404
  title: Not found
  meaning: There is no such thing here, or the caller may not know of it.
  action: Check the id or address, or list what exists.

unknown-host:
  status: 421
  title: Unknown host
  meaning: The Host header names neither this server nor one of its brands.
  action: Use the address that the server's operator gave you.

origin-not-allowed:
  status: 403
  title: Origin not allowed
  meaning: The request came from a web page that this server does not trust.
  action: Call from a client outside the browser, or ask the server's operator to allow the origin.

forged-form:
  status: 403
  title: Form not accepted
  meaning: A form did not come from a page that this server gave to this browser.
  action: Open the page again and send the form from there.

rate-limited:
  status: 429
  title: Too many requests
  meaning: This address has used up its requests for now.
  action: Wait for the time given, then try again.
  retryable: true

unavailable:
  status: 503
  title: Temporarily unavailable
  meaning: The server cannot reach something that it needs, or that did not answer in time.
  action: Try again shortly.
  retryable: true

overloaded:
  status: 503
  title: Too busy
  meaning: The server, or the share of it that this business has, is full. The call was not carried out, and its idempotency key is unused.
  action: Wait for the time given, then try again with fewer calls at once.
  retryable: true

internal:
  status: 500
  title: Internal error
  meaning: The server failed in a way that the caller could not have prevented. The cause is in its log.
  action: Try again, with the same idempotency key if there is one, and tell the server's operator if it goes on.
  retryable: true

# Knowledge

topic_not_found:
  status: 404
  title: No such topic
  meaning: This brand has no topic with that id.
  action: Take an id from search_knowledge or get_product_overview.

personal-details:
  status: 422
  title: Personal details refused
  meaning: The text holds an email address, a card number, or bank or tax-file details. It was neither used nor logged.
  action: Ask again without those details.

# Grants and proposals

unauthorized:
  status: 401
  title: Not signed in
  meaning: The bearer is missing or unknown, or its grant has expired or been revoked.
  action: Connect again, or ask the business for a new key.

scope-insufficient:
  status: 403
  title: Outside the grant
  meaning: The grant lacks the scope, is narrowed to one location, or was given by someone whose role does not allow this.
  action: Ask the person to widen the grant, or to do it in the console.
  members:
    type: object
    required: [scope, role, consoleUrl]
    properties:
      scope: {type: string, description: The scope that the call needs.}
      role: {type: string, description: The least role that may make it.}
      consoleUrl: {type: string, description: Where a person can see and change the grant. Relay it.}

role-insufficient:
  status: 403
  title: Not allowed for this role
  meaning: A person's role in the business does not allow what they tried to do or approve.
  action: Ask a manager or an owner.

call-ceiling:
  status: 429
  title: Daily calls used up
  meaning: The grant has made all its calls for this UTC day.
  action: Stop until resetsAt, or ask the person to raise the ceiling.
  retryable: true
  members: {$ref: Ceiling}

money-ceiling:
  status: 429
  title: Over the daily money ceiling
  meaning: The change would take the money that the grant has proposed to move in this UTC day past its ceiling.
  action: Ask the person to raise the ceiling or to do it in the console, or wait until resetsAt.
  members: {$ref: Ceiling}

idempotency-key-required:
  status: 400
  title: Idempotency key required
  meaning: Every write and proposal needs a key, so that a retry cannot act twice.
  action: Send a new unique string as idempotencyKey (over REST, the Idempotency-Key header), and the same one if you retry.

idempotency-key-reused:
  status: 422
  title: Idempotency key reused
  meaning: The key has been used with another capability or other arguments.
  action: Use a new key for a new change, or repeat the first call exactly.

too-many-proposals:
  status: 409
  title: Too many pending proposals
  meaning: The grant has as many proposals waiting as a person can be asked to read.
  action: Wait for decisions, withdraw some, or put related changes in one proposals.group.
  retryable: true

proposal-state:
  status: 409
  title: Proposal already decided
  meaning: The proposal is no longer pending.
  action: Read it with proposals.get, and propose again if the change is still wanted.

effects-changed:
  status: 409
  title: The effects have changed
  meaning: Approving would now do something other than what the person was shown. Nothing was done, and the proposal is still pending.
  action: Read the new effects, then decide again.

tenant-slug-taken:
  status: 409
  title: Address taken
  meaning: Another business has that slug.
  action: Choose another slug.

# The business

# Scheduling

slot-taken:
  status: 409
  title: Time taken
  meaning: The offer can be booked at that time, but no resource, member of staff or seat is free for it.
  action: Choose one of the nearest free times, or look further with availability.search.
  members:
    type: object
    required: [nearest]
    properties:
      nearest: {type: array, items: {$ref: FreeTime}, description: "The free times closest to the one asked for, in order."}

not-bookable:
  status: 422
  title: Cannot be booked
  meaning: The business's rules do not allow it, whatever else is booked. The detail names the rule, such as opening hours, notice, length or party size.
  action: Change what the detail names, or take a time from availability.search.
  members:
    type: object
    required: [nearest]
    properties:
      nearest: {type: array, items: {$ref: FreeTime}, description: "The free times closest to the one asked for, if another time would help."}

booking-state:
  status: 409
  title: Wrong booking status
  meaning: The booking's status does not allow this. A cancelled booking cannot be changed again.
  action: Read the booking with bookings.get, and make a new one if it is needed.

session-state:
  status: 409
  title: Session cannot be changed so
  meaning: The session is cancelled or over, or more seats are booked than it would have.
  action: Read the session with sessions.list before changing it.

booking-paused:
  status: 403
  title: Online booking is paused
  meaning: The business is not taking bookings on its site for now.
  action: Contact the business to book.

change-too-late:
  status: 409
  title: Too late to change online
  meaning: The booking starts sooner than the notice that the business asks for cancelling or moving it.
  action: Contact the business to change it.

import-invalid:
  status: 422
  title: The file cannot be imported
  meaning: The file has no usable header, is too long, or has bad rows. The errors list names each by its line. Nobody was imported.
  action: Correct those lines and send the file again, or set skipBadRows to import the other rows.

refund-exceeds-payment:
  status: 409
  title: Refund larger than what was paid
  meaning: An order's refunds cannot add up to more than its payments.
  action: Read the order with orders.get, and refund no more than is left.

order-state:
  status: 409
  title: Not possible for this order
  meaning: The order has nothing due or overpaid for the amount to default to, or the discount is larger than its total.
  action: Read the order with orders.get, and give an amount that fits.

no-recipients:
  status: 409
  title: Nobody to email
  meaning: Nobody is booked then, each customer has no email address or has unsubscribed, or no message is fit to be sent again.
  action: Check who is meant, add their addresses with customers.save, or have someone phone them.

mail-quota:
  status: 429
  title: Daily mail used up
  meaning: These emails would take the business past its quota for this UTC day, so none was sent.
  action: Write to fewer customers, wait until resetsAt, or ask whoever runs the server to raise the quota.
  retryable: true
  members: {$ref: Ceiling}

# Signup

concierge-closed:
  status: 403
  title: The concierge is off
  meaning: This server opens no conversations.
  action: Show lattice_starters, or start an empty business with lattice_signup_start.

conversation-denied:
  status: 403
  title: Wrong conversation or secret
  meaning: There is no conversation with that id and secret.
  action: Give both exactly as lattice_conversation_open returned them, or open a new conversation.

conversation-expired:
  status: 410
  title: Conversation expired
  meaning: A conversation lasts seven days. While its demo is live, it can still be read and signed up with.
  action: Open a new conversation.

concierge-state:
  status: 409
  title: The conversation does not allow that
  meaning: The conversation has too little in it for this step, or has gone past it.
  action: Read lattice_conversation_state, and follow its nextStep.

concierge-limit:
  status: 429
  title: The conversation is used up
  meaning: A conversation takes twelve messages and two previews.
  action: Go on with what it has. Everything can be changed once the business exists.

demo-no-starter:
  status: 409
  title: No starter chosen
  meaning: A demo needs the conversation to be tied to a starter, which a preview does not do. The detail lists the keys.
  action: Choose one with lattice_conversation_starter, then call again.

demo-closed:
  status: 403
  title: Demos are off
  meaning: This server builds no demo sites.
  action: Show the person the preview instead. A signup still makes the business from it.

demo-capacity:
  status: 503
  title: No room for another demo
  meaning: The server has as many demos as it keeps at once.
  action: Try again later, or go on to lattice_signup_start without one.
  retryable: true

demo-starter-unavailable:
  status: 409
  title: No demo of that starter
  meaning: This server builds demos of some starters only. The detail lists them.
  action: Choose one of those with lattice_conversation_starter, or go on to lattice_signup_start without a demo.

demo-build-failed:
  status: 503
  title: The demo was not built
  meaning: Building failed, and left nothing behind. The cause is in the server's log.
  action: Call lattice_conversation_demo again.
  retryable: true

signup-closed:
  status: 403
  title: Signup is by invitation
  meaning: The server is invite-only, so no account can be created here.
  action: Tell the person to ask whoever runs this server for an invitation.

signup-cooldown:
  status: 429
  title: Confirmation mail sent already
  meaning: An address is mailed at most once a minute, and an inbox five times in 24 hours.
  action: Ask the person to look for the mail that was sent, in spam too, or wait until retryAt.
  retryable: true
  members:
    type: object
    required: [retryAt]
    properties:
      retryAt: {type: string, format: date-time, description: When another start will be taken.}

signup-email-confirmed:
  status: 409
  title: Email already confirmed
  meaning: That address has confirmed another signup.
  action: Have the person finish that signup, or sign in to the console and make you a key under Agents.

signup-token-invalid:
  status: 401
  title: No valid signup token
  meaning: The agentToken is missing or unknown.
  action: "Give the token from lattice_signup_start as agentToken or as Authorization: Bearer."

signup-token-mismatch:
  status: 403
  title: Another signup's token
  meaning: The token is not that of this signupId.
  action: Give the signupId and the agentToken that were returned together.

signup-expired:
  status: 410
  title: Signup expired
  meaning: The signup's 48 hours are over, or the person said that it was not theirs, or confirmed another.
  action: Start again if the person wants to. If their business exists, they can make you a key in its console under Agents.

signup-state:
  status: 409
  title: The signup does not allow that
  meaning: The signup has not reached this step, or does not need it.
  action: Read lattice_signup_status, and follow its nextStep.

signup-completed:
  status: 409
  title: The business exists already
  meaning: This signup has made its business.
  action: Claim the grant with lattice_signup_claim_grant.

signup-payment-method-required:
  status: 402
  title: A card is required
  meaning: The business is made only once the payment processor has the person's card.
  action: Give the person the paymentUrl. Never ask them for the card's details.
  members:
    type: object
    required: [paymentUrl]
    properties:
      paymentUrl: {type: string, description: Where the person puts a card on file. Relay it.}

signup-grant-claimed:
  status: 409
  title: Grant already claimed
  meaning: A signup gives one key, once.
  action: Use that key. If it is lost, the owner can make another in the console under Agents.
