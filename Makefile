# `make run` and `make test` need nothing but Go. The generators and linters are
# built from tools/ the first time that a target needs them.

MODULES := $(patsubst %/go.mod,%,$(wildcard ./go.mod ./e2e/go.mod ./examples/go.mod))
SERVERS := $(wildcard ./gateway/cmd/* ./services/*/cmd/*)
COMMANDS := $(wildcard ./cmd/*) $(SERVERS)
TOOLS ?= $(CURDIR)/.cache/tools
TESTFLAGS ?=
LOADFLAGS ?=
FUZZTIME ?= 2m
DIST ?= $(CURDIR)/dist/release
VERSION ?= $(shell git describe --tags --always --dirty)
PLATFORMS ?= $(foreach system,linux darwin windows,$(system)/amd64 $(system)/arm64)

# For `make up`: further compose files, and replicas such as "magic=3 mounted=2".
OVERLAYS ?=
SCALE ?=
IMAGE_ARCH ?= $(shell docker version --format '{{.Server.Arch}}')
COMPOSE = deploy/compose $(addprefix --file ,$(OVERLAYS))

export PARAVENT_TAG ?= dev
export PATH := $(TOOLS):$(PATH)

.DEFAULT_GOAL := help

.PHONY: help
help: ## List these targets
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /:/' | awk -F: '{printf "  make %-10s %s\n", $$1, $$2}'

.PHONY: run
run: ## Serve everything in one process, on loopback
	go build -o bin/ ./cmd/paravent
	exec bin/paravent serve

.PHONY: test
test: ## Run every test that needs no browser, Docker or database server
	go test $(TESTFLAGS) ./...

.PHONY: build
build: ## Build every binary into bin/
	go build -o bin/ $(COMMANDS)

# Static binaries for the engine's own architecture, each alone in an image.
.PHONY: images
images: ## Build the container images, pulling nothing
	GOOS=linux GOARCH=$(IMAGE_ARCH) CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o dist/linux/ $(SERVERS)
	set -e; for name in $(notdir $(SERVERS)); do \
		mkdir -p dist/images/$$name/data; cp dist/linux/$$name dist/images/$$name/paravent; chmod 755 dist/images/$$name/paravent; \
		docker build --quiet --file deploy/Dockerfile --tag paravent-$$name:$(PARAVENT_TAG) dist/images/$$name; \
	done

.PHONY: up
up: images ## Start the containers, and wait until they are healthy
	$(COMPOSE) up --detach --remove-orphans $(addprefix --scale ,$(SCALE))
	deploy/wait-healthy $$($(COMPOSE) ps --all --quiet)

.PHONY: down
down: ## Stop and remove the containers
	$(COMPOSE) down --remove-orphans

.PHONY: test-postgres
test-postgres: ## Run the campaign service's tests that need a throw-away PostgreSQL
	go test -count=1 -tags=postgres -run=Postgres $(TESTFLAGS) ./services/campaign/...

.PHONY: e2e
e2e: test-postgres ## Run the tests that need Docker, a browser or PostgreSQL
	go -C e2e test -count=1 -p=1 -timeout=30m $(TESTFLAGS) ./...

.PHONY: bench
bench: ## Run the Go benchmarks, one package at a time
	go test -p=1 -run='^$$' -bench=. -benchmem $(TESTFLAGS) ./...

.PHONY: load
load: ## Run the load tests, about 17 minutes; LOADFLAGS=--help lists the options
	go build -o bin/ ./e2e/load/cmd/load
	@exec bin/load $(LOADFLAGS)

.PHONY: dist
dist: ## Build the release archives, and their checksums, into dist/release/
	GOWORK=off go -C tools run ./dist -root $(CURDIR) -out $(DIST) -version $(VERSION) $(PLATFORMS)

.PHONY: baseline
baseline: $(TOOLS)/buf .cache/protodeps ## Record the contracts, the wording and the packs' digests as released
	$(TOOLS)/buf build proto --exclude-source-info --output proto/released.binpb
	go test -count=1 ./services/campaign -run TestWriteTheRecordOfARelease -release

# By default, Go spends up to a minute shrinking each input that reaches new code, which leaves little time to fuzz.
.PHONY: fuzz
fuzz: ## Run each fuzz target for FUZZTIME
	set -e; grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z]*' . | while IFS=': ' read -r file _ target; do \
		go test -run='^$$' -fuzz="^$$target$$" -fuzztime=$(FUZZTIME) -fuzzminimizetime=1s "$$(dirname "$$file")"; \
	done

.PHONY: generate
generate: $(TOOLS)/buf plugins .cache/protodeps ## Format the contracts and regenerate gen/
	$(TOOLS)/buf format --write proto
	rm -rf .cache/openapi gen/paravent
	GOWORK=off $(TOOLS)/buf generate
	$(TOOLS)/buf build --as-file-descriptor-set --output gen/descriptors/paravent.binpb
	find proto .cache/protodeps -name '*.proto' | sed -E 's#^(proto|.cache/protodeps)/##' | LC_ALL=C sort > gen/descriptors/files.txt
	$(TOOLS)/openapiv3-merge proto/openapi.json $$(find .cache/openapi -name '*.json' | LC_ALL=C sort) > .cache/openapi/merged
	GOWORK=off go -C tools run ./openapi $(CURDIR)/gen/descriptors/paravent.binpb < .cache/openapi/merged > gen/openapi/paravent.json
	go generate ./internal/protoio/enumnames

.PHONY: lint
lint: lint-proto lint-go lint-js lint-python lint-shell ## Lint the contracts and all code

.PHONY: lint-proto
lint-proto: $(TOOLS)/buf .cache/protodeps
	$(TOOLS)/buf lint proto
	$(TOOLS)/buf format --diff --exit-code proto
	$(TOOLS)/buf breaking proto --against proto/released.binpb --exclude-imports

.PHONY: lint-go
lint-go: $(TOOLS)/golangci-lint
	set -e; for module in $(MODULES); do (cd $$module && go vet ./... && $(TOOLS)/golangci-lint run); done
	cd tools && export GOWORK=off && go vet ./... && $(TOOLS)/golangci-lint run

# Debian's node-typescript and eslint. NODE_PATH lets a Node.js from elsewhere find Debian's modules.
.PHONY: lint-js
lint-js:
	tsc --project gateway/console
	NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 gateway/console/web/js
	tsc --project examples/web
	NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 --config gateway/console/.eslintrc.json examples/web

.PHONY: lint-python
lint-python:
	examples/python/generate
	flake8 --extend-exclude stubs examples/python
	mypy --config-file examples/python/mypy.ini examples/python/client.py

.PHONY: lint-shell
lint-shell:
	git grep -lE '^#!.*(/| )(ba)?sh$$' | xargs shellcheck

$(TOOLS)/buf: tools/go.mod
	GOWORK=off go -C tools build -o $@ github.com/bufbuild/buf/cmd/buf && touch $@

$(TOOLS)/golangci-lint: tools/go.mod
	GOWORK=off go -C tools build -o $@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint && touch $@

# protoc-gen-go comes from the product's module, since buf pulls tools/ onto a pre-release protobuf.
.PHONY: plugins
plugins: $(TOOLS)/protoc-gen-go
$(TOOLS)/protoc-gen-go: tools/go.mod
	GOWORK=off go -C tools build -o $(TOOLS)/ google.golang.org/grpc/cmd/protoc-gen-go-grpc \
		$(addprefix github.com/grpc-ecosystem/grpc-gateway/v2/,protoc-gen-grpc-gateway protoc-gen-openapiv3 openapiv3-merge)
	GOWORK=off go build -o $@ google.golang.org/protobuf/cmd/protoc-gen-go && touch $@

.cache/protodeps: tools/go.mod tools/protodeps/main.go
	rm -rf $@
	GOWORK=off go -C tools run ./protodeps $(CURDIR)/$@
