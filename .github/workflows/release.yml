name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The package runs on systems no older than the one that built it.
          - {
              name: linux,
              os: ubuntu-24.04,
              container: "ubuntu:22.04",
              task: bundle,
              files: target/release/bundle/deb/*.deb,
            }
          - { name: windows, os: windows-latest, task: bundle, files: target/release/bundle/nsis/*.exe }
          - { name: macos, os: macos-latest, task: bundle, files: target/release/bundle/dmg/*.dmg }
          - { name: android, os: ubuntu-24.04, task: android --for-release, files: target/short-order.apk }
          - { name: ios, os: macos-latest, task: ios, files: src-tauri/gen/apple/build/**/*.ipa }
          - { name: web, os: ubuntu-24.04, task: web --no-serve, files: target/short-order-web.zip }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: apt-get update -q && apt-get install -q -y build-essential ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: 1.93.1
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: matrix.name == 'android'
        uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17

      - name: Build, signing where secrets are set
        env:
          SHORT_ORDER_SITE: ${{ vars.SHORT_ORDER_SITE }}
          ANDROID_KEYSTORE_BASE64: ${{ matrix.name == 'android' && secrets.ANDROID_KEYSTORE_BASE64 || '' }}
          ANDROID_KEYSTORE_PASSWORD: ${{ matrix.name == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
          APPLE_CERTIFICATE: ${{ matrix.name == 'macos' && secrets.APPLE_CERTIFICATE || '' }}
          APPLE_CERTIFICATE_PASSWORD: ${{ matrix.name == 'macos' && secrets.APPLE_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ matrix.name == 'macos' && secrets.APPLE_ID || '' }}
          APPLE_PASSWORD: ${{ matrix.name == 'macos' && secrets.APPLE_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ matrix.name == 'macos' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_DEVELOPMENT_TEAM: ${{ matrix.name == 'ios' && secrets.IOS_CERTIFICATE && secrets.APPLE_TEAM_ID || '' }}
          IOS_CERTIFICATE: ${{ matrix.name == 'ios' && secrets.IOS_CERTIFICATE || '' }}
          IOS_CERTIFICATE_PASSWORD: ${{ matrix.name == 'ios' && secrets.IOS_CERTIFICATE_PASSWORD || '' }}
          IOS_MOBILE_PROVISION: ${{ matrix.name == 'ios' && secrets.IOS_MOBILE_PROVISION || '' }}
        run: |
          # Tauri takes an empty variable for a request to sign.
          for name in $(compgen -e | grep -E '^(APPLE|IOS)_'); do
            [ -n "${!name}" ] || unset "$name"
          done
          if [ -n "$ANDROID_KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 -d <<< "$ANDROID_KEYSTORE_BASE64" > "$ANDROID_KEYSTORE"
          fi
          export NDK_HOME="${ANDROID_NDK_LATEST_HOME:-}"
          cargo xtask ${{ matrix.task }}

      - name: Sign the Windows installer, if the secret is set
        if: matrix.name == 'windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if ($env:CERTIFICATE) {
            $bytes = [Convert]::FromBase64String($env:CERTIFICATE)
            $certificate = [Security.Cryptography.X509Certificates.X509Certificate2]::new($bytes, $env:PASSWORD)
            Get-Item ${{ matrix.files }} | Set-AuthenticodeSignature -Certificate $certificate -HashAlgorithm SHA256
          }
      - if: matrix.name == 'web'
        run: cd target/web && zip -r ../short-order-web.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  publish:
    needs: build
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
      - name: Draft a release with whatever was built
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: find files -type f -print0 | xargs -0 gh release create "$GITHUB_REF_NAME" --draft --generate-notes
