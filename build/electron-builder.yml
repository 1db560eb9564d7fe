appId: org.riposte.app
productName: Riposte
copyright: Copyright © 2026 The Riposte authors
directories:
  output: dist
  buildResources: build/icons
files:
  - out/main
  - out/preload
  - out/renderer
# Not extraFiles: on a Mac those land in Contents, where a signature takes them for code.
extraResources:
  - LICENSE
  - from: out/toolchain
    to: toolchain
  - from: out/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt
npmRebuild: false
publish: null
electronLanguages: [en, en-US]
electronFuses:
  runAsNode: false
  # There are no cookies, and encrypting them would ask for the keychain on macOS and Linux.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing fuses breaks the signature that Apple silicon needs even of an unsigned app.
  resetAdHocDarwinSignature: true
# The default AppImage runtime needs FUSE 2, and always starts with the sandbox off.
toolsets:
  appimage: 1.0.3
fileAssociations:
  - ext: riposte
    name: Riposte battle
    mimeType: application/x-riposte
linux:
  icon: build/icons
  category: Game
  executableName: riposte
win:
  icon: build/icons/256x256.png
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  icon: build/icons/1024x1024.png
  category: public.app-category.strategy-games
  minimumSystemVersion: '13.0'
  extendInfo:
    NSDocumentsFolderUsageDescription: Riposte saves the results of your battles in Documents.
    NSDesktopFolderUsageDescription: Riposte reopens files that you chose, and saves results where you ask.
    NSDownloadsFolderUsageDescription: Riposte reopens files that you chose, and saves results where you ask.
  identity: null
