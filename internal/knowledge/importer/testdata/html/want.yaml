id: example
name: Example
topics:
  - id: help-returns
    title: Returns & exchanges
    fact: You have **30 days**. See [the front page](https://help.example.com/docs/index.html).
    sources:
      - https://help.example.com/docs/help/returns.html
    keywords:
      - send back
      - RMA
  - id: help-returns--by-post
    title: Returns & exchanges › By post
    fact: |-
      1. Print the label.
      2. Post it.

      ```
      ACME RETURNS
      # 12 <Dock>
      ```
    sources:
      - https://help.example.com/docs/help/returns.html#by_post
  - id: help-returns--in-a-shop
    title: Returns & exchanges › In a shop
    fact: \# Bring &lt;Receipt/> with you.
    sources:
      - https://help.example.com/docs/help/returns.html
  - id: home
    title: Acme help
    fact: |-
      Welcome.

      Plan

      Has

      Solo

      - Invoices
    sources:
      - https://help.example.com/docs/
# testdata/html/source/staff.htm: left out: it is marked noindex.
