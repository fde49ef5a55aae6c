/** Installs both programs on each supported Node: from tarballs or, with --git, from this checkout's last commit. */
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { inRoot, ROOT, run, step } from './commands';
import { packRelay } from './packages';
import { build } from './targets';
import { installFromConda } from './test-tools';

const MAJORS = ['20', '24'];

const { values, positionals } = parseArgs({ options: { git: { type: 'boolean' } }, allowPositionals: true });

const nodes: Record<string, string> = {};
for (const major of positionals.length > 0 ? positionals : MAJORS) {
  const isThisOne = process.version.startsWith(`v${major}.`);
  nodes[major] = isThisOne ? dirname(process.execPath) : await installFromConda('nodejs', major);
}

const relayPackage = values.git ? `git+${pathToFileURL(ROOT)}` : inRoot('.cache/drover-relay.tgz');
if (!values.git) {
  await build();
  await step('Packing the relay', () => packRelay(relayPackage));
}

await step('Installing and running both programs', () =>
  run('playwright', ['test', '--project=install'], {
    cwd: inRoot('e2e'),
    env: { DROVER_TEST_INSTALL: JSON.stringify({ nodes, relayPackage }) },
    show: true,
  }),
);
