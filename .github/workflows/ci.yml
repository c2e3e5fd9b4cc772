# Runs every check on each pull request, and for pages.yml on each push to main.
name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the update test builds the released commit
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/cache@v6
        with:
          path: ~/.cache/pypet
          key: pypet-${{ hashFiles('package-lock.json', 'pypet/**/package-lock.json', 'pypet/bundle/**', 'pypet/weights/**') }}
          restore-keys: pypet-
      - run: .ci/run
      - run: .venv/bin/python -m pypet.bundle.platforms

  install:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-15-intel, python: "3.11" }
          - { os: windows-latest, python: "3.13" }
          - { os: ubuntu-latest, python: "3.15" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --prefer-binary .
      - run: pypet build --brains pocket
      - run: |
          echo '{"say": "hello"}' | pypet play --brain pocket
