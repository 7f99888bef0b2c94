name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  apk:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.14"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Install the build tools
        run: |
          sudo apt-get update
          sudo apt-get install -y autoconf automake autopoint cmake gettext libffi-dev libltdl-dev libssl-dev libtool pkg-config zlib1g-dev
          pip install buildozer==1.6.0 "cython==0.29.34" legacy-cgi setuptools
      - run: buildozer android debug
      - uses: actions/upload-artifact@v4
        with:
          name: marubatsu-apk
          path: bin/*.apk
          if-no-files-found: error
