id: example
name: Example
topics:
  - id: home
    title: Acme help
    fact: |-
      Start with [refunds](https://help.example.com/docs/billing/refunds#how-long) or the [status page][status].

      [status]: https://help.example.com/docs/status "Status"
    sources:
      - https://help.example.com/docs/
  - id: home--setup
    title: Acme help › Setup
    fact: |-
      1. Install it.

          See [the top](https://help.example.com/docs/).

      Then run:

          acme <Host /> [a](b)

      ```sh
      # not a heading
      acme init <!-- kept -->
      ```
    sources:
      - https://help.example.com/docs/#setup
  - id: home--setup-1
    title: Acme help › Setup
    fact: Type <Your name> and press `<Enter />`.
    sources:
      - https://help.example.com/docs/#setup-1
  - id: home--cafe
    title: Acme help › Café & snake_case
    fact: |-
      **Warning:**

      Closed on Sundays.
    sources:
      - https://help.example.com/docs/#cafe
  - id: home--can-i-pay-by-cheque
    title: Acme help › Café & snake_case › Can I pay by cheque?
    fact: No.
    sources:
      - https://help.example.com/docs/#cafe
  - id: home--fa5fb1e2
    title: Acme help › 返金
    fact: |-
      | Plan | Code |
      |---|---|
      | Solo | `a\|b` |
    sources:
      - https://help.example.com/docs/#%E8%BF%94%E9%87%91
  - id: home--coming-soon
    title: Acme help › Coming soon
    fact: Coming soon
    sources:
      - https://help.example.com/docs/#coming-soon
  - id: billing-refunds
    title: 'Refunds: the rules'
    fact: When money comes back.
    sources:
      - https://help.example.com/docs/billing/refunds
    keywords:
      - money back
      - chargeback
  - id: billing-refunds--how-long
    title: 'Refunds: the rules › Cards › How long'
    fact: |-
      **Ask us**

      Use the billing page (Under Settings).

      ```json
      {
        "refund": true
      }
      ```

      **amount**, `integer`, required

      In cents.

      Write to the billing team.
    sources:
      - https://help.example.com/docs/billing/refunds#how-long
  - id: billing-tax
    title: Tax
    fact: We add GST.
    sources:
      - https://help.example.com/docs/billing/gst
# testdata/markdown/source/billing/prices.md: left out: its front matter keeps it from the public.
# testdata/markdown/source/billing/refunds.mdx:38: left out what it includes from ../../../../importer.md, which is not a readable page in the folder.
# testdata/markdown/source/snippets/contact.mdx: read only where a page includes it.
