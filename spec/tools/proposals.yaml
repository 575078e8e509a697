proposals.list:
  title: List your proposals
  description: Lists the changes that you have proposed, newest first, with where each stands. Use proposals.get for the effects and the result.
  keywords: [pending, waiting for approval, outstanding requests, awaiting sign-off, undecided]
  tier: read
  role: staff
  reach: location
  input:
    type: object
    properties:
      status: {$ref: ProposalStatus, description: Only those with this status.}
  list:
    type: object
    required: [id, capability, status, summary, clientName, money, sandbox, createdAt, expiresAt, reviewUrl]
    properties:
      id: {type: string, description: The proposal's id.}
      capability: {type: string, description: The capability that it would run.}
      status: {$ref: ProposalStatus}
      summary: {type: string, description: The change in one line.}
      clientName: {type: string, description: The agent that asked.}
      money: {type: integer, description: "What the ledger would move, in minor units of the business's currency."}
      sandbox: {type: boolean, description: Whether approving it changes nothing.}
      createdAt: {type: string, format: date-time, description: When it was made.}
      expiresAt: {type: string, format: date-time, description: When it lapses if nobody has decided.}
      reviewUrl: {type: string, description: The page where a person decides.}
  examples:
    - title: See what is waiting
      arguments: {status: pending}

proposals.get:
  title: Check a proposal
  description: >-
    Gives one of your proposals. Once a person has decided, it holds the capability's result, the problem
    that stopped it, or their reason for rejecting it. This is how you verify that a change was made.
  keywords: [approved, rejected, did it go through, outcome, verify, decision]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The proposal.}
  output: {$ref: ProposalResult}
  examples:
    - title: See whether it was approved
      arguments: {id: prp_1k4v7c2m9qa8xw3e5r6t}

proposals.withdraw:
  title: Withdraw a proposal
  description: Takes back one of your own pending proposals, at once and with no approval.
  keywords: [never mind, retract, take back, changed my mind, scrap that request, forget what I asked, ignore my last request,
    undo my proposal, no longer needed, asked by mistake]
  tier: propose
  immediate: true
  role: staff
  reach: location
  risk: {reversible: true, ifWrong: The change has to be proposed again.}
  problems: [not-found, proposal-state]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 64, description: The proposal.}
  output: {$ref: ProposalResult}
  examples:
    - title: Take one back
      arguments: {id: prp_1k4v7c2m9qa8xw3e5r6t}

proposals.group:
  title: Propose several changes as one
  description: >-
    Puts several propose-tier calls up for one decision. They run in order, and all of them or none.
    A later step can use the key of something that an earlier one creates. Groups do not nest.
  keywords: [batch, bulk, together, one approval, all at once, multiple changes, atomic]
  tier: propose
  role: staff
  reach: location
  risk: {reversible: false, ifWrong: It costs what each of its steps would.}
  relays: propose
  input:
    type: object
    required: [steps]
    properties:
      steps:
        type: array
        description: The calls, in order.
        minItems: 1
        maxItems: 50
        items:
          type: object
          required: [id]
          properties:
            id: {type: string, maxLength: 100, description: A propose-tier capability.}
            arguments: {type: object, x-open: true, description: Its arguments.}
  output:
    type: object
    required: [steps]
    properties:
      steps:
        type: array
        description: Each step's outcome, in order.
        items:
          type: object
          required: [id, result]
          properties:
            id: {type: string, description: The capability.}
            result: {type: object, x-open: true, description: Its own result.}
  examples:
    - title: Add two customers with one approval
      arguments:
        steps:
          - {id: customers.save, arguments: {name: Ines Duarte, email: ines@example.com}}
          - {id: customers.save, arguments: {name: Tomas Duarte, email: ines@example.com}}
