#!/usr/bin/env node
// npm only warns of a Node that is too old.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Drover needs Node 20.19 or later, and ${process.execPath} is ${process.version}.`);
  process.exit(1);
}

await import('../dist/drover-relay.js');
