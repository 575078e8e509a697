# What the official conformance suite tests and Lattice does not have. `make conformance` fails if anything
# else fails or warns, and if anything here does not.
#
# An entry is a scenario, or SCENARIO:CHECK where the rest of the scenario applies and must pass. It stands
# under a protocol version, or under `both`.

- reason: The endpoints offer tools and resources. They declare no prompts, completions or logging.
  fail:
    both:
      - completion-complete
      - prompts-get-embedded-resource
      - prompts-get-simple
      - prompts-get-with-args
      - prompts-get-with-image
      - prompts-list
    2026-07-28:
      # It asks for prompts/list whether or not prompts are declared.
      - caching:sep-2549-prompts-list-caching-hints
    2025-11-25:
      - logging-set-level
      - tools-call-with-logging

- reason: A tool's result is JSON, as structured content and one text block. It is never an image, sound or resource.
  fail:
    both:
      - tools-call-audio
      - tools-call-embedded-resource
      - tools-call-image
      - tools-call-mixed-content

- reason: Every resource is Markdown and is listed. None is binary or reached through a template.
  fail:
    both:
      - resources-read-binary
      - resources-templates-read

- reason: There are no sessions or event streams. A request gets one JSON reply.
  fail:
    both:
      - tools-call-with-progress
    2025-11-25:
      - resources-subscribe
      - resources-unsubscribe
      # These two only warn that the server gave no session id.
      - server-sse-multiple-streams:server-sse-multiple-streams-session
      - server-sse-polling:server-sse-polling-session

- reason: No tool asks the client for anything (input, sampling or roots), or needs a capability of it.
  fail:
    2026-07-28:
      - input-required-result-basic-elicitation
      - input-required-result-basic-list-roots
      - input-required-result-basic-sampling
      - input-required-result-capability-check
      - input-required-result-ignore-extra-params
      - input-required-result-missing-input-response
      - input-required-result-multi-round
      - input-required-result-multiple-input-requests
      - input-required-result-non-tool-request
      - input-required-result-request-state
      - input-required-result-result-type
      - input-required-result-tampered-state
      - server-stateless:sep-2575-missing-capability-http-400
      - server-stateless:sep-2575-server-rejects-undeclared-capability
    2025-11-25:
      - elicitation-sep1034-defaults
      - elicitation-sep1330-enums
      - tools-call-elicitation
      - tools-call-sampling

- reason: Tasks and x-mcp-header are optional, and are not used. The suite does not score them.
  fail:
    2026-07-28:
      - http-custom-header-server-validation
      - tasks-capability-negotiation
      - tasks-dispatch-and-envelope
      - tasks-lifecycle
      - tasks-mrtr-composition
      - tasks-mrtr-input
      - tasks-request-headers
      - tasks-request-state-removal
      - tasks-required-task-error
      - tasks-wire-fields
