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
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  # The README's command, with only what it installs.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - name: Test, drawing through Direct3D as the runner has no OpenGL 2
        if: runner.os == 'Windows'
        run: uv run --locked pytest
        env:
          KIVY_GL_BACKEND: angle_sdl2
      - name: Test, letting window tests skip as the runner has no accelerated OpenGL
        if: runner.os == 'macOS'
        run: CI=false uv run --locked pytest

  # Needs Settings → Pages → Source: GitHub Actions.
  pages:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site, with the folder edition/ if there is one
        run: >
          uv run --locked --group web python -m web build --out site
          --address "${{ steps.pages.outputs.base_url }}" $([ -d edition ] && echo --edition edition)
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

  apk:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Install the build tools
        run: |
          sudo apt-get update
          sudo apt-get install -y autoconf automake autopoint cmake gettext libffi-dev libltdl-dev libssl-dev libtool pkg-config zlib1g-dev
          pip install buildozer==1.6.0 "cython==0.29.34" legacy-cgi setuptools
      - run: buildozer android debug
      - uses: actions/upload-artifact@v7
        with:
          name: marubatsu-apk
          path: bin/*.apk
          if-no-files-found: error
