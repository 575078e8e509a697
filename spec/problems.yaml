# The ways in which a call can fail. Each entry becomes a constructor in gen/problems and a page
# at /problems/{type}. A part of the service can keep its own in a file of spec/problems.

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
  meaning: The Host header names none of the hosts that this server answers to.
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
