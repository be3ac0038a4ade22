version: "2"

run:
  allow-parallel-runners: true
  build-tags: [postgres]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - lll
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 25
    lll:
      line-length: 140
      tab-width: 4
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: cmd, then gateway and services, then rules, then internal.
    depguard:
      rules:
        internal:
          files: ["${base-path}/internal/**", "!$test"]
          deny:
            - pkg: github.com/paravent-rpg/paravent/services
              desc: shared packages know no service
            - pkg: github.com/paravent-rpg/paravent/gateway
              desc: shared packages know no gateway
        in-a-games-binary:
          files: ["${base-path}/internal/**", "!**/membership/**", "!**/remote/**", "!**/collect/**", "!**/testkit/**", "!$test"]
          deny:
            - pkg: github.com/paravent-rpg/paravent/gen/paravent/campaign
              desc: it imports every game's contract, which each game would then hold in memory
        gateway:
          files: ["${base-path}/gateway/**", "!$test"]
          deny:
            - pkg: github.com/paravent-rpg/paravent/services
              desc: the gateway meets services only through gen
        services:
          files: ["${base-path}/services/**", "!$test"]
          deny:
            - pkg: github.com/paravent-rpg/paravent/gateway
              desc: a service does not know what stands in front of it
        services-meet-only-through-gen:
          files: ["${base-path}/services/**", "!**/cmd/**", "!$test"]
          deny:
            - {pkg: github.com/paravent-rpg/paravent/services/astrogation$, desc: services meet only through gen}
            - {pkg: github.com/paravent-rpg/paravent/services/campaign$, desc: services meet only through gen}
            - {pkg: github.com/paravent-rpg/paravent/services/magic$, desc: services meet only through gen}
            - {pkg: github.com/paravent-rpg/paravent/services/mounted$, desc: services meet only through gen}
            - {pkg: github.com/paravent-rpg/paravent/services/shadowrun$, desc: services meet only through gen}
        # A game is plain Go: no protobuf, gRPC, I/O, clock or randomness of its own.
        rules:
          files: ["**/internal/rules/**", "!$test"]
          list-mode: strict
          allow:
            - cmp$
            - errors$
            - iter$
            - maps$
            - math$
            - math/big$
            - math/bits$
            - slices$
            - sort$
            - strconv$
            - strings$
            - sync$
            - unicode
            - github.com/paravent-rpg/paravent/internal/rulekit/
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/paravent-rpg/paravent]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
