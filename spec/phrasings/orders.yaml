orders.list: [who hasn't paid, what's outstanding, list today's payments, which bills are overdue, show me all her invoices,
  does he owe us anything, who paid yesterday, are there any open tabs, who do we owe a refund, did anyone pay twice,
  which lessons are still unpaid, show me last week's orders, who is behind on payments, what has this client spent with us,
  list the transactions, who should I chase for money, who owes us, show unpaid invoices, which customers have a balance,
  list all payments this week, what's still to be collected, which parents haven't paid for lessons, any outstanding room bills,
  show me his orders, what did we sell today, which tables haven't settled, who has overpaid, list the bills from Saturday,
  what payments came in this morning, show her purchase history, who are our debtors, is anyone in arrears, which orders were refunded,
  give me all the open bills, how much is owed to us and by whom]

orders.get: [show me the bill, how much does she owe for today, has this one been paid, what's the total for table 4, how did he pay,
  what's the balance on that booking, break down the charges, did they pay a deposit, what was she charged,
  was the refund made on that order, pull up the invoice, what's on their tab, has his payment arrived, how much is due at checkout,
  was a discount applied, what's the bill for room 6, how much does he owe on this booking, is her appointment paid for,
  show me that order, did he pay cash or card, what's the damage for table 9, has the deposit been paid, give me the receipt,
  what's the amount due, itemise their bill, how much has been paid so far, what did that lesson come to,
  check the payment on this reservation, why is her total so high, is there anything left on this invoice, what do I charge him now,
  did we refund that one, view the charges for their stay]

orders.adjust: [give her a discount, take five off his bill, add a bottle of wine to the tab, charge them a late cancellation fee,
  this one's on the house, put the shampoo on her bill, apply the student rate to this visit, charge extra for the racket hire,
  comp the dessert, halve the price for him this time, add a cleaning charge to the room, don't charge her for today,
  write off what's left, bill him for the missed lesson, stick breakfast on their account, give them twenty percent off as a sorry,
  take ten percent off her bill, give him a fiver off, add a late checkout fee, charge for the extra towels,
  waive the cancellation charge, make this session free, add a product to his order, discount their stay by fifty,
  put two coffees on the room, add corkage to table 3, apply a loyalty discount, she gets mates' rates today, tack on the ball machine,
  reduce what he owes, add a no-show charge, "we overbilled, lower the total", throw in the treatment for nothing,
  add the parking to their folio, use the promo on this booking, bill her for the sheet music]

orders.record_payment: [she's paid, mark it as paid, he gave me fifty in cash, they paid by card, log a deposit of a hundred,
  the bank transfer has come in, put the payment through, he paid half now, record that the bill is settled,
  I've taken the money for the lesson, they've cleared their tab, she tapped her card for thirty, ring up his haircut,
  the parents sent the money, "close out the table, paid in full", we received a cheque, he's paid in full, she just paid by card,
  record a cash payment, mark the invoice paid, they've put down a deposit, take payment for the haircut, he transferred the money,
  log sixty pounds from her, the guest settled the bill at checkout, she Venmoed me, got twenty from him for the court, table 5 has paid,
  note that the fees have been paid, they paid the balance this morning, enter a part payment, cash received for today's lesson,
  he paid at the desk, she used a gift voucher to pay, put down that they've paid]

orders.refund: [refund her, give him his money back, return the deposit, pay them back half, "we overcharged, send back the difference",
  reverse that payment, put it back on her card, she wants a refund, "he paid twice, give one back", hand back twenty in cash,
  reimburse them for the night, issue a partial refund, "we owe him for the cancelled class, repay it",
  void the payment I took by mistake, refund his payment, she wants her money back, give the deposit back, refund half of it,
  "they were charged twice, fix it", send the money back to his card, pay her back for the missed class,
  "return their payment, we cancelled on them", he was unhappy so refund the massage, give back the thirty she overpaid,
  do a full refund, credit the card back, money back for the rained off court, refund one night of their stay, undo that charge,
  "I took too much, return the extra", process a refund for table 2]
