version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - fatcontext
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - makezero
    - mirror
    - nilnesserr
    - nolintlint
    - nosprintfhostport
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # Rolling back in a defer fails whenever the transaction has committed.
        - (github.com/jackc/pgx/v5.Tx).Rollback
        # A failed write means that the client has gone: there is nobody to tell.
        - (net/http.ResponseWriter).Write
        # It fails the test itself, and returns the problem only for a closer look.
        - (*example.com/lattice/internal/check/servertest.Reply).Refused
    govet:
      enable: [nilness, unusedwrite]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    paths: [^gen/, node_modules/]
    presets:
      # Close, Flush and printing to a terminal.
      - std-error-handling
    rules:
      # A handler's signature is fixed by its generated interface.
      - linters: [revive]
        text: "^unused-parameter: parameter '(ctx|call|in)'"

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/lattice]
  exclusions:
    paths: [^gen/, node_modules/]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
