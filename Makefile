GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := .cache/bin/golangci-lint
TEMPL := go run github.com/a-h/templ/cmd/templ generate -path internal -log-level warn
GO_TEST := PATH="$(CURDIR)/.cache/postgres/bin:$$PATH" go test

VERSION ?= $(shell git describe --tags --dirty 2>/dev/null)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

.PHONY: build dist run dev generate zones fresh check-gen lint test

## build: bin/lattice
build: fresh
	go build -o bin/lattice ./internal/cmd/lattice

## dist: a static binary for each of TARGETS, and their checksums, in dist/. VERSION is the latest tag unless given.
dist: fresh
	rm -rf dist
	for target in $(TARGETS); do \
		CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} go build -trimpath \
			-ldflags "-s -w $(if $(VERSION),-X $$(go list -m)/internal/base/version.Number=$(VERSION:v%=%))" \
			-o dist/lattice-$${target%/*}-$${target#*/} ./internal/cmd/lattice || exit; \
	done
	cd dist && $$(command -v sha256sum || echo shasum -a 256) lattice-* > SHA256SUMS

## run: start the server with its samples. ARGS adds flags.
run: build
	exec bin/lattice serve --sample $(ARGS)

## dev: like run, and serve each change as it is saved
dev:
	go build -o bin/specgen ./internal/cmd/specgen
	exec bin/specgen dev -- --sample $(ARGS)

## generate: everything under gen/, and the Go beside each .templ file
generate:
	$(TEMPL)
	go run ./internal/cmd/specgen

## zones: refresh the embedded time zone rules from Debian's tzdata package, or from the tzdata.zi that TZDATA names. It needs zic and zip.
zones:
	internal/base/civil/zoneinfo/update.sh $(TZDATA)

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

## lint: what makes tools hard for an agent, and golangci-lint on all hand-written code
lint: fresh $(GOLANGCI_LINT)
	go run ./internal/cmd/specgen lint
	$(GOLANGCI_LINT) run ./...

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/.cache/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

include internal/check/checks.mk
