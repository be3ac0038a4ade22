version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD, COMMENTS]
    breaking:
      use: [FILE]
  # The public schemas that the contracts import, printed by tools/protodeps.
  - path: .cache/protodeps
    lint:
      ignore: [.cache/protodeps]
    breaking:
      ignore: [.cache/protodeps]
