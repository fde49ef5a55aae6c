import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packBundle } from '../agent/src/bundle/pack';
import { BUNDLE_FILE } from '../schemas/src/bundle';
import { writeClientTypes } from './client-types';
import { Failure, inRoot, run, step } from './commands';
import { packAgent } from './packages';

interface Target {
  title: string;
  /** Files and folders whose content decides whether it is built again. */
  inputs: string[];
  output: string;
  make(): Promise<unknown>;
}

const NOT_INPUT = /^(?:node_modules|dist|out|\.next|testing|next-env\.d\.ts|.*\.tsbuildinfo|.*\.test\.ts)$/;
const COMMON = ['pnpm-lock.yaml', 'tsconfig.base.json', 'scripts/targets.ts', 'schemas'];

async function runScript(folder: string, name: string): Promise<void> {
  await run('npm', ['run', '--silent', name], { cwd: inRoot(folder) });
}

/** In the order in which they are built. */
const TARGETS = {
  prisma: {
    title: 'Generating the database client',
    inputs: ['pnpm-lock.yaml', 'prisma/schema.prisma'],
    output: 'prisma/src/generated',
    make: () => runScript('prisma', 'generate'),
  },
  relay: {
    title: 'Building the relay',
    inputs: [...COMMON, 'prisma', 'relay'],
    output: 'relay/dist/drover-relay.js',
    make: () => runScript('relay', 'build'),
  },
  agent: {
    title: 'Building and packing the agent',
    // The client's types are those of the relay's router.
    inputs: [...COMMON, 'agent', 'relay/src', 'scripts/packages.ts', 'scripts/client-types.ts'],
    output: 'relay/dist/drover-agent.tgz',
    async make() {
      await build(['prisma']);
      await runScript('agent', 'build');
      await writeClientTypes();
      await packAgent(inRoot(this.output));
      const bundle = packBundle(inRoot('agent/providers'));
      await writeFile(inRoot('relay/dist', BUNDLE_FILE), JSON.stringify(bundle));
    },
  },
  web: {
    title: 'Building the dashboard',
    inputs: [...COMMON, 'web'],
    output: 'relay/dist/web',
    async make() {
      await runScript('web', 'build');
      await rm(inRoot(this.output), { recursive: true, force: true });
      await cp(inRoot('web/out'), inRoot(this.output), { recursive: true });
    },
  },
} satisfies Record<string, Target>;

async function filesUnder(path: string): Promise<string[]> {
  if (!(await stat(inRoot(path))).isDirectory()) return [path];
  const names = (await readdir(inRoot(path))).filter((name) => !NOT_INPUT.test(name)).sort();
  return (await Promise.all(names.map((name) => filesUnder(join(path, name))))).flat();
}

async function digest(inputs: string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const file of (await Promise.all(inputs.map(filesUnder))).flat()) {
    hash.update(`${file}\0`).update(await readFile(inRoot(file)));
  }
  return hash.digest('hex');
}

async function linkProgram(name: string, folder: string): Promise<void> {
  const link = inRoot('node_modules/.bin', name);
  if (!existsSync(link)) await symlink(`../../${folder}/bin/${name}.js`, link);
}

/** Builds those of `names` whose inputs have changed, and resolves to which they were. */
export async function build(names: string[] = Object.keys(TARGETS)): Promise<string[]> {
  const unknown = names.find((name) => !Object.hasOwn(TARGETS, name));
  if (unknown) throw new Failure(`"${unknown}" is not one of ${Object.keys(TARGETS).join(', ')}.`);
  await mkdir(inRoot('.cache/built'), { recursive: true });
  const built: string[] = [];
  for (const [name, target] of Object.entries<Target>(TARGETS)) {
    if (!names.includes(name)) continue;
    const stamp = inRoot('.cache/built', name);
    const wanted = await digest(target.inputs);
    if (existsSync(inRoot(target.output)) && existsSync(stamp) && (await readFile(stamp, 'utf8')) === wanted)
      continue;
    await rm(stamp, { force: true });
    await step(target.title, () => target.make());
    await writeFile(stamp, wanted);
    built.push(name);
  }
  await linkProgram('drover', 'agent');
  await linkProgram('drover-relay', 'relay');
  return built;
}
