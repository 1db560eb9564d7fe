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
extraFiles:
  - LICENSE
  - from: out/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt
npmRebuild: false
publish: null
electronLanguages: [en, en-US]
electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing fuses breaks the signature that Apple silicon needs even of an unsigned app.
  resetAdHocDarwinSignature: true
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
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  icon: build/icons/1024x1024.png
  target: dmg
  category: public.app-category.strategy-games
  identity: null
