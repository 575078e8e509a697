grant.get:
  title: See what you may do
  description: >-
    Gives your own grant: its scopes, the role of the person who gave it, any location or sandbox limit,
    when it ends, and how much of today's call and money ceilings is used.
  keywords: [permissions, access, allowed, quota, limits, budget, who am I, calls left, API key, connection]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  output:
    type: object
    required: [id, clientName, business, scopes, role, sandbox, calls, money, currency]
    properties:
      id: {type: string, description: The grant's id.}
      clientName: {type: string, description: The name that the business knows you by.}
      business: {type: string, description: The business's name.}
      scopes: {type: array, description: The scopes., items: {type: string}}
      role: {type: string, description: The present role of the person who gave it. You can do no more than they can.}
      locationId: {type: string, description: "The one location that you can see, if the grant is narrowed."}
      sandbox: {type: boolean, description: Whether every change is only simulated.}
      expiresAt: {type: string, format: date-time, description: "When it ends, if it does."}
      calls: {$ref: Ceiling, description: Tool calls today.}
      money: {$ref: Ceiling, description: Money proposed today.}
      currency: {type: string, description: The currency of the money ceiling.}
  examples:
    - title: Read the grant
