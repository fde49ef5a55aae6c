packages: [schemas, prisma, relay, agent, web, e2e]

# Every native part ships prebuilt, and Prisma's install script would download an engine.
ignoreScripts: true
updateNotifier: false
