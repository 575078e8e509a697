orders.list:
  title: List orders and payments
  description: >-
    Lists what bookings cost and what was paid, latest booking first. Status due shows who owes money. Status overpaid shows
    double payments and paid bookings that were cancelled: pass the id to orders.refund. Use reports.summary for totals.
  keywords: [who owes, unpaid, outstanding, debts, bills, invoices, tab, balance, transactions, has paid, paid twice,
    double payment, charged twice, refunds owed, sales today, purchases, payments taken, overdue, arrears, hasn't paid,
    not paid yet]
  tier: read
  role: staff
  reach: location
  query: OrderList
  input:
    type: object
    properties:
      status: {$ref: OrderStatus, description: Only orders in this state.}
      customerId: {type: string, maxLength: 100, description: Only this customer's.}
      paidOn: {type: string, format: date, description: "Only orders with a payment taken on this day, whenever the booking is."}
      from: {type: string, format: date, description: Only for bookings from this day.}
      to: {type: string, format: date, description: "Only for bookings up to this day, included."}
  list:
    type: object
    description: An order without its ledger. Amounts are in minor units.
    required: [id, status, bookingId, customerId, customerName, date, description, currency, total, paid, refunded, balance, payments]
    properties:
      id: {type: string, description: The order's id.}
      status: {$ref: OrderStatus}
      bookingId: {type: string, description: Its booking.}
      customerId: {type: string, description: Its customer.}
      customerName: {type: string, description: Their name.}
      date: {type: string, format: date, description: The day of the booking.}
      description: {type: string, description: What was sold.}
      currency: {type: string, description: The ISO 4217 code.}
      total: {type: integer, description: What is owed in all.}
      paid: {type: integer, description: All payments.}
      refunded: {type: integer, description: All refunds.}
      balance: {type: integer, description: "What is still to pay; below zero, the customer is owed."}
      payments: {type: integer, description: How many payments were taken.}
      lastPaidAt: {type: string, format: date-time, description: When the last payment was taken.}
  examples:
    - title: Who owes money
      arguments: {status: due}
    - title: A double payment taken on one day
      arguments: {status: overpaid, paidOn: 2027-03-02}

orders.get:
  title: Read an order
  description: Gives one order with its ledger, which is every payment, refund and adjustment. It takes the order's id or its booking's.
  keywords: [bill, invoice, receipt, breakdown, how did they pay, payment history, left to pay]
  tier: read
  role: staff
  reach: location
  problems: [not-found]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 100, description: "The order, or its booking."}
  output: {$ref: Order}
  examples:
    - title: One order
      arguments: {id: ord_1k4v7c2m9qa8xw3e5r6t}

orders.adjust:
  title: Give a discount or add a charge
  description: >-
    Changes what is owed for one booking. No money moves: use orders.record_payment or orders.refund for that,
    and catalog.save_offer to change a price for everyone.
  keywords: [money off, knock off, reduce the bill, waive, write off, comp, on the house, free of charge, extra, surcharge, add to the bill, late fee, cancellation fee, no-show fee]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: true, ifWrong: The customer is asked for too much or too little until another adjustment undoes it.}
  problems: [not-found, order-state]
  input:
    type: object
    required: [id, amount]
    properties:
      id: {type: string, maxLength: 100, description: "The order, or its booking. A free booking gets an order with its first charge."}
      amount: {type: integer, format: money, minimum: -100000000000, maximum: 100000000000, description: "In minor units: -500 takes $5.00 off, and 500 adds it."}
      note: {type: string, maxLength: 500, description: Why.}
  output: {$ref: Order}
  examples:
    - title: A discount
      arguments: {id: ord_1k4v7c2m9qa8xw3e5r6t, amount: -400, note: The lights failed}

orders.record_payment:
  title: Record a payment
  description: >-
    Records money that the business took at its own till, in full or in part. Lattice charges no card.
    The amount counts against the grant's daily money ceiling.
  keywords: [mark as paid, just paid, paid cash, paid by card, bank transfer arrived, settle up, deposit, take payment, check out, received]
  tier: propose
  role: staff
  reach: location
  risk: {reversible: false, ifWrong: "The books show money that never came in. A refund with stillOwed corrects the balance, and both entries stay."}
  problems: [not-found, order-state]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 100, description: "The order, or its booking."}
      amount: {type: integer, format: money, minimum: 1, maximum: 100000000000, description: "In minor units: 4500 is $45.00. Left out, it is all that is due."}
      method: {$ref: PaymentMethod, description: "How it was paid. Left out, it is other."}
      note: {type: string, maxLength: 500, description: "A note, such as the receipt's number."}
  output: {$ref: Order}
  examples:
    - title: The rest, in cash
      arguments: {id: ord_1k4v7c2m9qa8xw3e5r6t, method: cash}

orders.refund:
  title: Refund a payment
  description: >-
    Records money given back to a customer, up to what they paid. For a double payment or a cancelled booking, find the order with
    orders.list (status overpaid) and leave out the amount. The business returns the money at its own till, and the booking stays as it is.
    The amount counts against the grant's daily money ceiling.
  keywords: [money back, pay back, reimburse, return the deposit, reverse a charge, paid twice, double payment, charged twice, overcharged, undo a payment]
  tier: propose
  role: manager
  reach: location
  risk: {reversible: false, ifWrong: Money handed back has to be asked for again.}
  problems: [not-found, order-state, refund-exceeds-payment]
  input:
    type: object
    required: [id]
    properties:
      id: {type: string, maxLength: 100, description: "The order, or its booking."}
      amount: {type: integer, format: money, minimum: 1, maximum: 100000000000, description: "In minor units: 4500 is $45.00. Left out, it is what was overpaid."}
      method: {$ref: PaymentMethod, description: "How it is given back. Left out, it is how the last payment was made."}
      stillOwed:
        type: boolean
        default: false
        description: >-
          True if the customer must pay this again, as when a payment was recorded by mistake. Otherwise whatever is
          refunded beyond an overpayment also comes off the total.
      note: {type: string, maxLength: 500, description: Why.}
  output: {$ref: Order}
  examples:
    - title: Part of a payment
      arguments: {id: ord_1k4v7c2m9qa8xw3e5r6t, amount: 600, note: Rain stopped play}
    - title: What was paid twice
      arguments: {id: ord_1k4v7c2m9qa8xw3e5r6t, note: Paid twice}
