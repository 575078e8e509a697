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
