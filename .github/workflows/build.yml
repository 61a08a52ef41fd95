name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Install fonts and Pango
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y fontconfig fonts-dejavu-core libpangoft2-1.0-0
      - name: Test and package
        run: ./mvnw --batch-mode --no-transfer-progress verify -Pzip,image
      - name: Play a sample with the app image
        run: |
          cd editor/target/image
          case $RUNNER_OS in
            Linux) fermata=fermata/bin/fermata ;;
            Windows) fermata=fermata/fermata.exe ;;
            macOS) fermata=fermata.app/Contents/MacOS/fermata ;;
          esac
          "$fermata" run ../../../scenes/meadow -c 'step 60; expect exists(Hero)'
      - uses: actions/upload-artifact@v4
        if: matrix.java == 17
        with:
          name: fermata-${{ runner.os }}
          path: editor/target/fermata-*.zip
