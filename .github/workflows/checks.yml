name: checks
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  nox:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11"]
        sessions: ["tests", "lint pre-commit types schemas docs wheel", "gate0", "agentdojo"]
        include:
          - python: "3.13"
            sessions: tests gate0
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # Gate 0 reads the history of frozen plans.
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: pip install -c constraints.txt 'nox[uv]'
      - run: nox -s ${{ matrix.sessions }}
        env:
          SKIP: gate0 # The hook. The session of that name runs the whole gate.

  lowest:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt 'nox[uv]'
      - run: nox -s lowest
