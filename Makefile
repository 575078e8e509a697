GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := .cache/bin/golangci-lint
TEMPL := go run github.com/a-h/templ/cmd/templ generate -path internal -log-level warn
GO_TEST := PATH="$(CURDIR)/.cache/postgres/bin:$$PATH" go test

VERSION ?= $(shell git describe --tags --dirty 2>/dev/null)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

.PHONY: build dist run dev bench bench-reads bench-paths soak generate zones fresh check-gen lint test test-short test-race conformance

## build: bin/lattice
build: fresh
	go build -o bin/lattice ./internal/cmd/lattice

## dist: a static binary for each of TARGETS, and their checksums, in dist/. VERSION is the latest tag unless given.
dist: fresh
	rm -rf dist
	for target in $(TARGETS); do \
		CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} go build -trimpath \
			-ldflags "-s -w $(if $(VERSION),-X $$(go list -m)/internal/version.Number=$(VERSION:v%=%))" \
			-o dist/lattice-$${target%/*}-$${target#*/} ./internal/cmd/lattice || exit; \
	done
	cd dist && $$(command -v sha256sum || echo shasum -a 256) lattice-* > SHA256SUMS

## run: start Lattice with its samples. ARGS adds flags.
run: build
	exec bin/lattice serve --sample $(ARGS)

## dev: like run, and serve each change as it is saved
dev:
	go build -o bin/specgen ./internal/cmd/specgen
	exec bin/specgen dev -- --sample $(ARGS)

## bench: Lattice beside its peers, on one core each, then bench-reads. ARGS adds flags to the first and skips the second: try --help.
bench: build
	go build -o bin/ ./internal/bench ./internal/bench/peer ./internal/bench/plain
	bin/bench $(ARGS); beside=$$?; $(if $(ARGS),true,$(MAKE) --no-print-directory bench-reads) && exit $$beside

## bench-reads: every everyday read on a million bookings. It takes 5 GB of temporary disk.
bench-reads: fresh
	go test -run '^$$' -bench . -benchtime 101x -timeout 30m ./internal/bench/reads

## bench-paths: every tool, page, command and job, in a small business, a large one and among 1,000. ARGS adds flags: -only, -keep, -rounds, -rows.
bench-paths: build
	go test -run '^$$' -bench . -benchtime 1x -timeout 60m ./internal/bench/paths $(ARGS)

## soak: two replicas under load and faults for a minute, then checks that nothing was lost. ARGS adds flags: try --help.
soak: build
	go build -o bin/ ./internal/soak
	bin/soak $(ARGS)

## generate: everything under gen/, and the Go beside each .templ file
generate:
	$(TEMPL)
	go run ./internal/cmd/specgen

## zones: refresh the embedded time zone rules from Debian's tzdata package, or from the tzdata.zi that TZDATA names. It needs zic and zip.
zones:
	internal/civil/zoneinfo/update.sh $(TZDATA)

# fresh generates only when the sources differ from the hash kept in gen/.
fresh:
	@stale=$$(go run ./internal/cmd/genstale) && if [ -n "$$stale" ]; then $(MAKE) --no-print-directory generate; fi

## check-gen: fail if gen/ is not what the sources give
check-gen:
	$(TEMPL) -check
	go run ./internal/cmd/specgen check

## test: install what the tests need, then run them
# Tests start other programs, whose changes Go's test cache cannot see: hence -count=1.
test: fresh
	.ci/setup
	$(GO_TEST) -count=1 -timeout 30m ./...

# A package that runs a whole server takes seconds to link, so only the two that cover most are here, and first.
SHORT := gate upgrade ascode batch business/starters civil decode document fair id knowledge/... logs loopback \
	mail mcp money page rest search sheet suggest web/ui wire

## test-short: the gate with every capability, the upgrade and the small packages, in under a minute. It needs no browser or Node.
test-short: fresh
	.ci/setup postgres
	$(GO_TEST) -skip '^TestEveryDecoderAgreesWithTheValidator$$' $(addprefix ./internal/,$(SHORT))

CONCURRENT := gate proposal postgres batch fair knowledge mail mcp ratelimit remote wire
PARTLY_CONCURRENT := business/bookings oauth search server

## test-race: the concurrent packages under the race detector, and the tests elsewhere that are named for a race. It needs a C compiler.
# TestEveryCapability is about each capability's rules, and is slow under the detector.
test-race: fresh
	.ci/setup postgres pgbouncer
	$(GO_TEST) -race -count=1 -skip '^TestEveryCapability$$' $(addprefix ./internal/,$(CONCURRENT))
	$(GO_TEST) -race -count=1 -run 'AtOnce|Race|Concurrent|LazyConn|Deadline|Stopping' $(addprefix ./internal/,$(PARTLY_CONCURRENT))

## conformance: the official MCP suite, against the real transport
conformance: fresh
	.ci/setup node
	go test -count=1 -v -run '^TestConformance$$' ./internal/interop

## lint: what makes tools hard for an agent, and golangci-lint on all hand-written code
lint: fresh $(GOLANGCI_LINT)
	go run ./internal/cmd/specgen lint
	$(GOLANGCI_LINT) run ./...

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/.cache/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
