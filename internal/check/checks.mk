# The benchmarks, the soak and the further test runs. The Makefile includes this.

.PHONY: bench bench-reads bench-paths soak test-short test-race conformance

## bench: Lattice beside its peers, on one core each, then bench-reads. ARGS adds flags to the first and skips the second: try --help.
bench: build
	go build -o bin/ ./internal/check/bench ./internal/check/bench/peer ./internal/check/bench/plain
	bin/bench $(ARGS); beside=$$?; $(if $(ARGS),true,$(MAKE) --no-print-directory bench-reads) && exit $$beside

## bench-reads: every everyday read on a million bookings. It takes 5 GB of temporary disk.
bench-reads: fresh
	go test -run '^$$' -bench . -benchtime 101x -timeout 30m ./internal/check/bench/reads

## bench-paths: every tool, page, command and job, in a small business, a large one and among 1,000. ARGS adds flags: -only, -keep, -rounds, -rows.
bench-paths: build
	go test -run '^$$' -bench . -benchtime 1x -timeout 60m ./internal/check/bench/paths $(ARGS)

## soak: two replicas under load and faults for a minute, then checks that nothing was lost. ARGS adds flags: try --help.
soak: build
	go build -o bin/ ./internal/check/soak
	bin/soak $(ARGS)

# A package that runs a whole server takes seconds to link, so only the two that cover most are here, and first.
SHORT := platform/gate check/upgrade check/layout business/ascode business/starters knowledge/... tool/... \
	$(addprefix base/,batch civil fair id loopback mail money search suggest) $(addprefix platform/,logs mcp rest ui wire)

## test-short: the gate with every capability, the upgrade and the small packages, in under a minute. It needs no browser or Node.
test-short: fresh
	.ci/setup postgres
	$(GO_TEST) -skip '^TestEveryDecoderAgreesWithTheValidator$$' $(addprefix ./internal/,$(SHORT))

CONCURRENT := $(addprefix platform/,gate proposal mcp ratelimit remote wire) $(addprefix base/,postgres batch fair mail) knowledge
PARTLY_CONCURRENT := business/bookings platform/oauth base/search server

## test-race: the concurrent packages under the race detector, and the tests elsewhere that are named for a race. It needs a C compiler.
# TestEveryCapability is about each capability's rules, and is slow under the detector.
test-race: fresh
	.ci/setup postgres pgbouncer
	$(GO_TEST) -race -count=1 -skip '^TestEveryCapability$$' $(addprefix ./internal/,$(CONCURRENT))
	$(GO_TEST) -race -count=1 -run 'AtOnce|Race|Concurrent|LazyConn|Deadline|Stopping' $(addprefix ./internal/,$(PARTLY_CONCURRENT))

## conformance: the official MCP suite, against the real transport
conformance: fresh
	.ci/setup node
	go test -count=1 -v -run '^TestConformance$$' ./internal/check/interop
