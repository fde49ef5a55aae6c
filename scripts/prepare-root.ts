/**
 * Makes the root a package that holds both programs. It carries the relay's libraries and does not depend on them:
 * "npm install -g GIT_URL" runs a second npm, and the two would race to unpack them into one folder.
 */
import { inRoot, run, step } from './commands';
import { relayDependencies } from './packages';
import { build } from './targets';

const FLAGS = ['--no-save', '--no-package-lock', '--ignore-scripts', '--no-audit'];

await build();
const specs = Object.entries(await relayDependencies()).map(([name, range]) => `${name}@${range}`);
await step("Adding the relay's libraries", () =>
  run('npm', ['install', '--prefix', inRoot('relay/dist'), ...FLAGS, ...specs]),
);
