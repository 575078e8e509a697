# A sample brand. Tallybook is fictional, and nothing here is tax advice.

id: tallybook
name: Tallybook
summary: >-
  Tallybook is bookkeeping software for Australian sole traders and small businesses. It sorts bank transactions,
  sends invoices, tracks GST and prepares the BAS. It is a fictional product.
default: true
hosts: [agent.tallybook.example]
unanswered: Tallybook's published facts do not cover that. Tallybook support can answer it.
overview: [about, pricing, free-trial, eligibility, gst, bas, bank-feeds, invoices, payroll, support]

topics:
  - id: about
    title: What Tallybook does
    fact: >-
      Tallybook keeps the books for Australian sole traders and small businesses. It reads your bank transactions, sorts
      them into categories, sends invoices, tracks GST and prepares your business activity statement (BAS).
    keywords: [overview, features, product, bookkeeping software]
    sources: ["https://tallybook.example/product"]

  - id: pricing
    title: Plans and prices
    fact: >-
      Solo costs $19 a month, Business $49 a month and Assisted $189 a month, all including GST. Paying for a year in
      advance costs the same as ten months. There is no setup fee and no lock-in contract.
    keywords: [cost, how much, fees, subscription, expensive, cheapest, discount, annual]
    scope: Australian dollars, for one business.
    sources: ["https://tallybook.example/pricing"]

  - id: free-trial
    title: Free trial
    fact: >-
      Solo and Business can be tried free for 30 days, with no card. When the trial ends your books become read-only
      until you choose a plan; nothing is charged automatically.
    keywords: [try, test, demo, before paying, trial length]
    sources: ["https://tallybook.example/pricing#trial"]

  - id: eligibility
    title: Who can use Tallybook
    fact: >-
      Tallybook is for sole traders, partnerships, companies and trusts that trade in Australia and have up to 20
      employees. It does not suit self-managed super funds, or groups that consolidate several entities.
    keywords: [eligible, suitable, freelancer, contractor, business structure, SMSF, Pty Ltd]
    sources: ["https://tallybook.example/help/who-it-is-for"]

  - id: abn
    title: Needing an ABN
    fact: >-
      You can start a trial without an Australian Business Number (ABN), but you need an active one to send tax invoices,
      run payroll or lodge a BAS. Applying for an ABN through the Australian Business Register is free.
    keywords: [Australian Business Number, apply, new business, cancelled ABN]
    sources: ["https://tallybook.example/help/abn"]

  - id: gst
    title: GST registration
    fact: >-
      A business must register for GST within 21 days once its turnover reaches, or is expected to reach, $75,000 in 12
      months ($150,000 for a non-profit). Taxi and rideshare drivers must register whatever they earn. Below the
      threshold, registering is optional. Tallybook works either way, and warns you as your turnover nears the threshold.
    keywords: [GST requirements, goods and services tax, threshold, register for GST, not registered]
    scope: Businesses in Australia. General information, not tax advice.
    sources: ["https://tallybook.example/help/gst-registration"]

  - id: gst-credits
    title: Claiming GST credits on purchases
    fact: >-
      A registered business can claim back the GST in its business purchases. For a purchase over $82.50 including GST
      you must hold a tax invoice. Tallybook flags those that have none attached, and claims only the business share of
      a partly private purchase.
    keywords: [input tax credits, claim back, GST refund]
    scope: Businesses registered for GST.
    sources: ["https://tallybook.example/help/gst-credits"]

  - id: bas
    title: Preparing and lodging a BAS
    fact: >-
      Tallybook fills in your business activity statement (BAS) from your reconciled transactions. On Business you
      check it and lodge it from Tallybook; on Assisted a registered BAS agent checks and lodges it for you. On Solo you
      copy the figures into the tax office's online service yourself.
    keywords: [activity statement, submit, file, ATO, lodgement]
    scope: Businesses registered for GST.
    sources: ["https://tallybook.example/help/bas"]

  - id: bas-due-dates
    title: When a BAS is due
    fact: >-
      A quarterly BAS is due on 28 October, 28 February, 28 April and 28 July. A monthly BAS is due on the 21st of the
      next month. Tallybook reminds you 14 days and 3 days before each date.
    keywords: [deadline, late, quarter, due date, reminder]
    scope: Standard dates. Lodging online or through an agent can give longer.
    sources: ["https://tallybook.example/help/bas#due-dates"]

  - id: cash-or-accrual
    title: Cash or accrual accounting
    fact: >-
      Tallybook reports on a cash basis, when money moves, or on an accrual basis, when an invoice is issued. Choose the
      basis that your GST registration uses. A change takes effect from the start of the next BAS period.
    keywords: [accounting method, accounting basis, non-cash]
    sources: ["https://tallybook.example/help/accounting-basis"]

  - id: bank-feeds
    title: Bank feeds
    fact: >-
      Tallybook connects to Australian bank and credit card accounts through open banking, and fetches new transactions
      every morning. The connection is read-only: Tallybook never sees your banking password and cannot move money. If
      your bank is not supported, upload a CSV or OFX statement.
    keywords: [connect my bank, link account, sync, supported banks, statement upload]
    sources: ["https://tallybook.example/help/bank-feeds"]

  - id: reconciliation
    title: Sorting and reconciling transactions
    fact: >-
      Tallybook suggests a category and a GST code for each transaction, and matches payments to invoices. Nothing
      enters your books until you accept it. You can split a transaction, mark it as personal, or make a rule for the next time.
    keywords: [categorise, categorize, reconcile, match, wrong category, private spending]
    sources: ["https://tallybook.example/help/reconciling"]

  - id: invoices
    title: Invoices and quotes
    fact: >-
      Every plan sends unlimited invoices and quotes with your logo. An accepted quote becomes an invoice in one step,
      invoices can repeat on a schedule, and overdue ones are chased with automatic reminders.
    keywords: [bill a client, tax invoice, estimate, recurring, unpaid, late payer, get paid]
    sources: ["https://tallybook.example/help/invoices"]

  - id: receipts
    title: Receipts and expenses
    fact: >-
      Photograph a receipt in the mobile app or forward it by email. Tallybook reads the supplier, date, total and GST,
      and attaches the image to the matching bank transaction. Solo includes 50 receipts a month; the other plans have no limit.
    keywords: [scan, photo, capture, paper, docket, deductions]
    sources: ["https://tallybook.example/help/receipts"]

  - id: payroll
    title: Payroll and Single Touch Payroll
    fact: >-
      Business and Assisted include payroll for five employees, and each further employee costs $4 a month, up to 20.
      Tallybook works out PAYG withholding and leave, sends payslips, and reports each pay run through Single Touch
      Payroll. It does not interpret awards.
    keywords: [STP, wages, pay staff, salary, hire, workers]
    scope: Business and Assisted plans.
    sources: ["https://tallybook.example/help/payroll"]

  - id: super
    title: Superannuation payments
    fact: >-
      Tallybook calculates each employee's super with every pay run and prepares a file for your clearing house. Paying
      super straight from Tallybook is in a limited pilot.
    keywords: [super guarantee, contributions, SuperStream, retirement fund]
    scope: Business and Assisted plans.
    review: {state: under_review, note: The pilot is being widened; ask support whether you can join.}
    sources: ["https://tallybook.example/help/super"]

  - id: switching
    title: Moving from a spreadsheet or other software
    fact: >-
      Tallybook imports contacts, unpaid invoices, your chart of accounts and up to two years of transactions from CSV
      files. The start of a BAS quarter is the easiest time to move. On Assisted, a bookkeeper does the move for you.
    keywords: [migrate, switch, import, Excel, transfer, opening balances]
    sources: ["https://tallybook.example/help/switching"]

  - id: accountant-access
    title: Inviting your accountant or team
    fact: >-
      Every plan lets you invite one accountant or bookkeeper free. Business and Assisted add up to five team members,
      each with full, invoicing-only or read-only access.
    keywords: [users, share, permissions, adviser, tax agent, business partner, login]
    sources: ["https://tallybook.example/help/users"]

  - id: reports
    title: Reports and the end of the financial year
    fact: >-
      Tallybook gives a profit and loss statement, a balance sheet, a cash flow report and a list of who owes you, as
      PDF or CSV. After 30 June it gathers them in a year-end pack for your tax agent. It does not lodge income tax returns.
    keywords: [EOFY, tax return, tax time, P&L, debtors]
    sources: ["https://tallybook.example/help/reports"]

  - id: security
    title: Security and where data is stored
    fact: >-
      Your data is stored in Sydney, backed up daily to Melbourne, and encrypted in transit and at rest. Two-step
      sign-in is required of every user. Tallybook does not sell customer data.
    keywords: [safe, secure, privacy, two-factor, 2FA, hosting, overseas]
    sources: ["https://tallybook.example/security"]

  - id: cancelling
    title: Cancelling and exporting your data
    fact: >-
      Cancel at any time under Settings, then Billing; the plan runs to the end of the period that you paid for. Unused
      whole months of a yearly plan are refunded. You can export all your records and receipts for 12 months afterwards.
    keywords: [close account, leave, quit, stop subscription, refund, money back, download]
    sources: ["https://tallybook.example/help/cancelling", "https://tallybook.example/terms#ending"]

  - id: mobile-app
    title: Mobile app
    fact: >-
      The app for iPhone and Android sends invoices, captures receipts and reconciles transactions. Payroll and BAS
      lodgement need a web browser.
    keywords: [phone, iOS, tablet, iPad]
    sources: ["https://tallybook.example/apps"]

  - id: foreign-currency
    title: Foreign currencies
    fact: >-
      Tallybook keeps books in Australian dollars only. A foreign payment is recorded at the amount that reached your
      bank, and invoices cannot be issued in another currency.
    keywords: [multi-currency, USD, euros, exchange rate, international clients]
    sources: ["https://tallybook.example/help/currencies"]

  - id: support
    title: Getting help from support
    fact: >-
      Support answers by chat from 8 am to 6 pm Sydney time, Monday to Friday, and replies to messages within one
      business day. Assisted customers can also book a call with their bookkeeper.
    keywords: [contact, customer service, opening hours, talk to a person, weekend]
    sources: ["https://tallybook.example/support"]

goals:
  - {id: keep_books, title: Keep day-to-day books}
  - {id: send_invoices, title: Send invoices and get paid}
  - {id: lodge_bas, title: Prepare and lodge a BAS}
  - {id: run_payroll, title: Pay employees}
  - {id: hand_over, title: Have someone else do the books}

accounting:
  - {id: none, title: No records yet}
  - {id: spreadsheet, title: A spreadsheet or paper}
  - {id: software, title: Other accounting software}
  - {id: bookkeeper, title: A bookkeeper or accountant does it}

next_steps:
  - title: Start a free trial
    detail: It takes an email address and no card.
    url: https://tallybook.example/start
  - title: Check whether you must register for GST
    url: https://tallybook.example/help/gst-registration
    goals: [lodge_bas]
    topics: [gst, gst-credits]
  - title: Add your ABN
    url: https://tallybook.example/help/abn
    goals: [send_invoices, lodge_bas, run_payroll]
    topics: [abn]
  - title: Connect your bank
    detail: You approve the connection on your bank's own site.
    url: https://tallybook.example/help/bank-feeds#connect
    goals: [keep_books, lodge_bas, hand_over]
    topics: [bank-feeds, reconciliation]
  - title: Import your existing records
    url: https://tallybook.example/help/switching
    goals: [keep_books]
    topics: [switching]
  - title: Send your first invoice
    url: https://tallybook.example/help/invoices#first
    goals: [send_invoices]
    topics: [invoices]
  - title: Review your draft BAS
    url: https://tallybook.example/help/bas#review
    goals: [lodge_bas]
    topics: [bas, bas-due-dates]
  - title: Set up payroll
    detail: Have each employee's start date, pay rate and super fund ready.
    url: https://tallybook.example/help/payroll#setup
    goals: [run_payroll]
    topics: [payroll, super]
  - title: Book a call about Assisted
    url: https://tallybook.example/assisted/call
    goals: [hand_over]
  - title: Ask Tallybook support
    url: https://tallybook.example/support

fit:
  disclaimer: These notes are a general guide. They are not tax advice, and not an offer or a decision by Tallybook.
  rules:
    - goal: [keep_books, send_invoices]
      fit: likely
      note: Solo covers day-to-day books and invoicing.
      topic: pricing
    - goal: [lodge_bas]
      gst_registered: ["yes"]
      fit: likely
      note: Business prepares your BAS and lets you lodge it.
      topic: bas
    - goal: [lodge_bas]
      gst_registered: ["no"]
      fit: unlikely
      note: A business that is not registered for GST usually has no BAS to lodge. Check first whether you must register.
      topic: gst
    - gst_registered: [unsure]
      fit: check
      note: Find out whether you are registered for GST, since that decides what your invoices must show.
      topic: gst
    - goal: [run_payroll]
      fit: likely
      note: Business and Assisted run payroll for up to 20 employees, but do not interpret awards.
      topic: payroll
    - goal: [hand_over]
      fit: likely
      note: On Assisted a bookkeeper reconciles your books and a registered agent lodges your BAS.
      topic: bas
    - goal: [send_invoices, lodge_bas, run_payroll, hand_over]
      active_abn: ["no", unsure]
      fit: check
      note: You need an active ABN for this. You can start the trial while you apply or check.
      topic: abn
    - accounting: [spreadsheet, software]
      fit: likely
      note: Up to two years of your records can be imported from CSV.
      topic: switching
    - accounting: [bookkeeper]
      fit: likely
      note: Your bookkeeper or accountant can be invited free.
      topic: accountant-access

paths:
  - id: solo
    title: Solo
    best_for: A sole trader with no employees who does their own books.
    summary: Bank feeds, invoices, 50 receipts a month and BAS figures, for $19 a month.
    limits: No payroll, and you lodge the BAS outside Tallybook.
    goals: [keep_books, send_invoices]
    sources: ["https://tallybook.example/pricing#solo"]
  - id: business
    title: Business
    best_for: A GST-registered business, or one with employees.
    summary: All of Solo, with BAS lodgement, payroll, unlimited receipts and five team members, for $49 a month.
    limits: You still reconcile and check the figures yourself.
    goals: [keep_books, send_invoices, lodge_bas, run_payroll]
    sources: ["https://tallybook.example/pricing#business"]
  - id: assisted
    title: Assisted
    best_for: An owner who wants the books done for them.
    summary: All of Business, with a bookkeeper who reconciles monthly and an agent who lodges the BAS, for $189 a month.
    limits: No free trial, and no income tax returns.
    goals: [lodge_bas, run_payroll, hand_over]
    sources: ["https://tallybook.example/pricing#assisted"]

conflicts:
  - id: trial-length
    summary: Tallybook's pages give the free trial as both 30 days and 14 days.
    topics: [free-trial]
    claims:
      - {claim: The trial lasts 30 days., source: "https://tallybook.example/pricing#trial"}
      - {claim: The trial lasts 14 days., source: "https://tallybook.example/terms#trial"}
    resolution: The signup page shows the day on which your trial ends before you confirm.
  - id: weekend-support
    summary: Tallybook's pages disagree on whether support is open on Saturdays.
    topics: [support]
    claims:
      - {claim: Support is open Monday to Friday., source: "https://tallybook.example/support"}
      - {claim: Support is open on Saturday mornings in BAS months., source: "https://tallybook.example/blog/bas-season"}
    resolution: Ask support on a weekday before relying on a Saturday.
