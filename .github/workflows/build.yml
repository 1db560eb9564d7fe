name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm

      - name: Prepare Ubuntu
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 xvfb xauth xdotool openbox
          # Chromium's sandbox needs user namespaces when it is not installed from a package.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Lint, test, package and install
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - name: Package
        if: runner.os != 'Linux'
        run: npm run dist

      - uses: actions/upload-artifact@v4
        with:
          name: riposte-${{ runner.os }}
          path: dist/riposte-*
          if-no-files-found: error
