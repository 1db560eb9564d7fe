name: Test, build and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Mac runner builds for both chips.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"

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

      - name: Pack the terminal command
        if: runner.os == 'Linux'
        run: npm pack --pack-destination dist

      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - name: Package
        if: runner.os != 'Linux'
        run: npm run dist

      - uses: actions/upload-artifact@v5
        with:
          name: riposte-${{ runner.os }}
          path: |
            dist/riposte-*
            !dist/*.blockmap
            !dist/*__uninstaller*
            !dist/*test-build*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: downloads
          merge-multiple: true

      - name: Check that every system has its installer, and take checksums
        working-directory: downloads
        run: |
          ls ./*-win-x64.exe ./*-mac-arm64.dmg ./*-mac-x64.dmg ./*.deb ./*.AppImage ./*.tgz
          sha256sum riposte-* > SHA256SUMS.txt

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes \
            --title "Riposte ${GITHUB_REF_NAME#v}" \
            --notes "These builds are unsigned. See [Installing]($GITHUB_SERVER_URL/$GH_REPO#installing)."
