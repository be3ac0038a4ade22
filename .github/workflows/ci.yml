name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's packages, so it runs in a Debian container. That
    # borrows the runner's Docker, and its network, to reach what compose publishes.
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: >-
          docker run --rm --init --network host --env CI
          --volume /var/run/docker.sock:/var/run/docker.sock --volume /tmp:/tmp
          --volume /usr/bin/docker:/usr/bin/docker --volume /usr/libexec/docker:/usr/libexec/docker
          --volume "$PWD:$PWD" --workdir "$PWD" golang:1.26-bookworm
          bash -c 'git config --global safe.directory "*" && bash .ci/run'

  vulnerabilities:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - run: go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./...
