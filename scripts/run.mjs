// Installs the workspace if need be, then runs scripts/<name>.ts. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inRoot = (/** @type {string} */ path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Drover needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' });

// "npm install" has put its own packages in place of pnpm's.
if (existsSync(inRoot('node_modules/.package-lock.json')))
  rmSync(inRoot('node_modules'), { recursive: true });
// With no lockfile, "npm install" would start from pnpm's links, and fail with ERESOLVE before it got here.
if (!existsSync(inRoot('package-lock.json')))
  writeFileSync(inRoot('package-lock.json'), '{ "lockfileVersion": 3, "packages": {} }\n');

const stamp = inRoot('node_modules/.drover-lockfile');
const lockfile = createHash('sha256')
  .update(readFileSync(inRoot('pnpm-lock.yaml')))
  .digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfile) {
  console.log('Installing dependencies…');
  const { packageManager } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
  const options = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  const { status } = spawnSync('npx', ['-y', packageManager, 'install', ...options], {
    cwd: inRoot(''),
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lockfile);
}

(await import('tsx/esm/api')).register();
const { Failure } = await import('./commands.ts');
const [name] = process.argv.splice(2, 1);
try {
  await import(`./${name}.ts`);
} catch (error) {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
  process.exit(1);
}
