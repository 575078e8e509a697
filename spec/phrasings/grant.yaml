grant.get: [what can you do, what permissions do you have, are you allowed to issue refunds, what's your daily limit,
  when does your access expire, how much money can you move, are you read only, is this a sandbox, which locations can you see,
  how much of your allowance is used, what access did I give you, can you make changes or only look, who authorised you,
  when does the limit reset, what scopes does this key have, what are your permissions, what can't you do,
  how many requests do you have left, do you have write access, what's your spending cap, are you able to book things,
  what rights has this agent got, when does this key run out, have you hit your limit, are you in test mode, what have I let you do,
  which branch are you restricted to, what's left of today's quota, can you take payments, how much are you allowed to refund,
  what level of access is this, what is this connection allowed to touch, check your own limits]
