id: example
name: Example
topics:
  - id: acme
    title: Acme
    fact: '> All of Acme''s help.'
    sources:
      - https://help.example.com/docs
  - id: start-install
    title: Install
    fact: |-
      Run it.

      ```sh
      # Not a page
      acme install
      ```
    sources:
      - https://help.example.com/docs/start/install
  - id: start-install--on-windows
    title: Install › On Windows
    fact: |-
      **Note:**

      Use [PowerShell](https://help.example.com/docs/shells).
    sources:
      - https://help.example.com/docs/start/install#on-windows
  - id: billing
    title: Billing
    fact: We bill monthly.
    sources:
      - https://help.example.com/docs/billing.html
