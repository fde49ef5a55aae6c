#!/usr/bin/env node
// Runs the build that "drover upgrade" has put in this installation's place, or else its own.
// An upgrade never replaces this file, so what it reads must stay as it is: see src/upgrade/builds.ts.

// npm only warns of a Node that is too old.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Drover needs Node 20.19 or later, and ${process.execPath} is ${process.version}.`);
  process.exit(1);
}

const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { homedir } = process.getBuiltinModule('node:os');
const { resolve } = process.getBuiltinModule('node:path');
const { pathToFileURL } = process.getBuiltinModule('node:url');

function upgraded() {
  try {
    const home = (process.env.DROVER_HOME?.trim() || '~/.drover').replace(/^~(?=\/|$)/, () => homedir());
    const { version, replaces } = JSON.parse(readFileSync(resolve(home, 'agent/current.json'), 'utf8'));
    const build = readFileSync(new URL('../dist/build-id', import.meta.url), 'utf8');
    const script = resolve(home, 'agent', version, 'dist/drover.js');
    const isForThis = replaces.launcher === import.meta.filename && replaces.build === build;
    return isForThis && existsSync(script) ? pathToFileURL(script).href : undefined;
  } catch {
    // There has been no upgrade.
    return undefined;
  }
}

await import(upgraded() ?? '../dist/drover.js');
