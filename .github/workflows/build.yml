name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        release: [bookworm, trixie]
    runs-on: ubuntu-24.04
    container: debian:${{ matrix.release }}
    timeout-minutes: 90
    steps:
      - name: Install Git
        run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Build and test
        run: packaging/test.sh
      - name: Package
        run: packaging/package.sh
      - uses: actions/upload-artifact@v4
        with:
          name: packages-debian-${{ matrix.release }}
          path: build/packages
          if-no-files-found: error

  # Windows gets what is cross-built, so that is what its runner tests.
  windows-build:
    runs-on: ubuntu-24.04
    container: debian:trixie
    timeout-minutes: 150
    steps:
      - name: Install Git
        run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          key: windows-${{ hashFiles('packaging/windows/build-libraries.sh', 'packaging/windows/toolchain.cmake', 'packaging/build-ggml.sh', 'packaging/highlighting/slim.sh') }}
          path: |
            build/windows/prefix
            !build/windows/prefix/sources/*/cross-build
      - name: Package
        run: packaging/package-windows.sh
      - uses: actions/upload-artifact@v4
        with:
          name: packages-windows
          path: build/packages
          if-no-files-found: error
      - name: Build and test under Wine
        run: packaging/windows/test.sh
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: tests-windows
          path: |
            build/windows/build/bin
            build/windows/build/lib
            build/windows/build/share
          if-no-files-found: error

  windows:
    needs: windows-build
    runs-on: windows-2022
    timeout-minutes: 60
    defaults:
      run:
        shell: pwsh
    steps:
      - name: Keep line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: tests-windows
          path: build/windows/build
      - uses: actions/download-artifact@v4
        with:
          name: packages-windows
          path: build/packages
      - name: Test
        run: |
          build/windows/build/bin/engine_tests.exe
          $failed = $LASTEXITCODE
          build/windows/build/bin/window_tests.exe
          exit $failed + $LASTEXITCODE
      - name: Install, run, upgrade and uninstall
        if: ${{ !cancelled() }}
        run: |
          function Invoke-Silently($program) {
            if ((Start-Process $program /S -Wait -PassThru).ExitCode -ne 0) { throw "$program failed" }
          }
          $installed = "$env:LOCALAPPDATA/Programs/Skillwright"
          $setup = (Get-Item build/packages/*-setup.exe).FullName
          Invoke-Silently $setup
          Invoke-Silently $setup
          $prompt = & "$installed/bin/skillwright-cli.exe" --agent agenc prompt 'Please review this code'
          if (-not ($prompt -match 'code-review')) { throw 'The command line did not start the skill' }
          Invoke-Silently "$installed/uninstall.exe"
          if (Test-Path "$installed/bin") { throw 'The uninstaller left files behind' }

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Build and test
        run: packaging/macos/test.sh
      - name: Package
        run: packaging/package-macos.sh
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: build/packages
          if-no-files-found: error
