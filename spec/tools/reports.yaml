reports.summary:
  title: Report on a period
  description: >-
    Gives bookings, attendance, cancellations, sales and takings for a period and for the one before it, with the change in percent,
    by offer and by payment method. One call with period last_month compares last month with the month before.
  keywords: [how did we do, how is business, revenue, turnover, income, earnings, how much did we make, compare, growth, up or down, statistics, figures, performance, most popular, best selling, no-show rate, how busy, cash up, end of day]
  tier: read
  role: manager
  reach: location
  problems: [not-found]
  input:
    type: object
    properties:
      period:
        type: string
        enum: [today, yesterday, this_week, last_week, this_month, last_month, this_year, last_year]
        description: "A whole calendar period, days still to come included. Weeks start on Monday. With no period or dates, it is this_month."
      from: {type: string, format: date, description: "The first day, in place of period."}
      to: {type: string, format: date, description: "The last day, included, at most 366 days in all. Left out, it is today."}
      location: {type: string, maxLength: 100, description: "Only this location, by id or key."}
  output:
    type: object
    required: [currency, current, previous, change]
    properties:
      currency: {type: string, description: The ISO 4217 code.}
      current: {$ref: Figures, description: The period asked for.}
      previous: {$ref: Figures, description: "The period just before: as many whole months, or else as many days."}
      change:
        type: object
        description: The change from previous to current, in percent. A figure is left out unless it was above zero before.
        properties:
          bookings: {type: number, description: In bookings.}
          guests: {type: number, description: In guests.}
          sales: {type: number, description: In sales.}
          takings: {type: number, description: In takings.}
  examples:
    - title: Last month against the month before
      arguments: {period: last_month}
    - title: A fortnight at one location
      arguments: {from: 2027-03-02, to: 2027-03-15, location: main}
