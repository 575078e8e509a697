Effect:
  type: object
  description: One thing that a change does, for a person to read.
  required: [action, subject, summary]
  properties:
    action:
      type: string
      description: The kind of change.
      enum: [create, update, archive, cancel, send, payment, refund, warning]
    subject: {type: string, description: "What it is done to, such as booking, customer or offer."}
    id: {type: string, description: The id or key of that record if it exists already.}
    summary: {type: string, description: The effect in one line.}
    basis: {type: string, description: "Set if the summary has figures that move as days pass: the part of it that an approval depends on."}
    changes:
      type: array
      description: The values that change.
      items: {$ref: FieldChange}
    recipients:
      type: array
      description: Who is sent a message.
      items: {type: string}
    text: {type: string, description: What the message says.}
    money: {type: integer, description: "What the ledger moves, in either direction, in minor units."}

FieldChange:
  type: object
  description: A value before and after a change, as a person reads it.
  required: [field, before, after]
  properties:
    field: {type: string, description: The value's name.}
    before: {type: string, description: The old value; empty if there was none.}
    after: {type: string, description: The new value; empty if there will be none.}

Risk:
  type: object
  description: What it costs to be wrong.
  required: [reversible, ifWrong]
  properties:
    reversible: {type: boolean, description: Whether another call can undo the change.}
    ifWrong: {type: string, description: What a mistake would mean for the business and for others.}

ProposalStatus:
  type: string
  description: Where a proposal stands. Only executed means that the change was made.
  enum: [pending, executed, rejected, withdrawn, expired, failed]

Proposal:
  type: object
  description: A change that an agent has asked for and that a person decides.
  required: [id, capability, status, summary, effects, risk, money, createdAt, expiresAt, reviewUrl]
  properties:
    id: {type: string, description: The proposal's id.}
    capability: {type: string, description: The capability that it would run.}
    status: {$ref: ProposalStatus}
    summary: {type: string, description: The change in one line.}
    effects:
      type: array
      description: All that it would do, or did.
      items: {$ref: Effect}
    risk: {$ref: Risk}
    money:
      type: object
      description: What the ledger would move, with both directions added up.
      required: [amount, currency]
      properties:
        amount: {type: integer, description: In minor units; 0 if no money moves.}
        currency: {type: string, description: The business's currency.}
    sandbox: {type: boolean, description: Present if approving it changes nothing.}
    createdAt: {type: string, format: date-time, description: When it was made.}
    expiresAt: {type: string, format: date-time, description: When it lapses if nobody has decided.}
    reviewUrl: {type: string, description: The page where a person decides. Relay it.}
    decidedAt: {type: string, format: date-time, description: When it stopped being pending.}
    result: {type: object, x-open: true, description: "The capability's own result, once executed."}
    problem: {$ref: Problem, description: Why it failed.}
    reason: {type: string, description: "Why the person rejected it, or why it lapsed early."}

Proposed:
  type: object
  description: What an agent gets from a propose-tier capability. Nothing has changed yet.
  required: [proposal, nextStep]
  properties:
    proposal: {$ref: Proposal}
    nextStep: {type: string, description: What to tell the person and what to do next.}

ProposalResult:
  type: object
  description: One proposal.
  required: [proposal]
  properties:
    proposal: {$ref: Proposal}

Ceiling:
  type: object
  description: A daily ceiling and how much of it is used.
  required: [limit, used, resetsAt]
  properties:
    limit: {type: integer, description: "The most in one UTC day: calls, emails, or money in minor units."}
    used: {type: integer, description: How much today has taken.}
    resetsAt: {type: string, format: date-time, description: When the next UTC day starts.}
