import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UNBUNDLED_PACKAGES } from '../prisma/src/bundling';
import { AGENT_PACKAGE_INFO_FILE, type AgentPackage } from '../schemas/src/agent-package';
import { inRoot, run } from './commands';

/** What no machine runs. The client changes with every edit to the relay's router. */
const NOT_AGENT_CODE = /^dist\/(?:build-id$|client\/|cache\/)|\.(?:d\.ts|txt)$/;

const manifestOf = async (folder: string) =>
  JSON.parse(await readFile(inRoot(folder, 'package.json'), 'utf8'));

interface Contents {
  from: 'agent' | 'relay';
  folders: string[];
  /** Added to the name, version and the like. Scripts and the workspace's dependencies are left behind. */
  fields: object;
}

async function pack({ from, folders, fields }: Contents, destination: string): Promise<void> {
  await mkdir(dirname(destination), { recursive: true });
  const stage = await mkdtemp(join(dirname(destination), 'pack-'));
  try {
    const { name, version, description, type, engines, bin } = await manifestOf(from);
    await writeFile(
      join(stage, 'package.json'),
      JSON.stringify({ name, version, description, type, engines, bin, ...fields }, null, 2),
    );
    const leftovers = ['cache', 'node_modules'].map((name) => inRoot(from, 'dist', name));
    const filter = (path: string) => !leftovers.includes(path);
    for (const folder of folders)
      await cp(inRoot(from, folder), join(stage, folder), { recursive: true, filter });
    const packed = (await run('npm', ['pack', '--silent'], { cwd: stage })).trim();
    await rename(join(stage, packed), destination);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

async function agentBuildId(): Promise<string> {
  const hash = createHash('sha256');
  for (const folder of ['bin', 'dist']) {
    for (const name of (await readdir(inRoot('agent', folder), { recursive: true })).sort()) {
      const path = inRoot('agent', folder, name);
      if (NOT_AGENT_CODE.test(join(folder, name)) || !(await stat(path)).isFile()) continue;
      hash.update(`${name}\0`).update(await readFile(path));
    }
  }
  return hash.digest('hex').slice(0, 8);
}

/** Packs the built agent as an npm package that has no dependencies and no install scripts, and describes it. */
export async function packAgent(destination: string): Promise<void> {
  const { version, exports } = await manifestOf('agent');
  const build = await agentBuildId();
  await writeFile(inRoot('agent/dist/build-id'), build);
  const fields = { exports: { './sdk': exports['./sdk'], './client': exports['./client'] } };
  await pack({ from: 'agent', folders: ['bin', 'dist', 'providers'], fields }, destination);
  const tarball = await readFile(destination);
  const sha256 = createHash('sha256').update(tarball).digest('hex');
  const info: AgentPackage = { version: `${version}+${build}`, sha256 };
  await writeFile(join(dirname(destination), AGENT_PACKAGE_INFO_FILE), JSON.stringify(info));
}

/** What the relay's bundle leaves out. */
export async function relayDependencies(): Promise<Record<string, string>> {
  const { dependencies } = await manifestOf('relay');
  return Object.fromEntries(UNBUNDLED_PACKAGES.map((name) => [name, dependencies[name]]));
}

/** Packs the built relay, with the dashboard and the agent's package inside. */
export async function packRelay(destination: string): Promise<void> {
  const fields = { dependencies: await relayDependencies() };
  await pack({ from: 'relay', folders: ['bin', 'dist'], fields }, destination);
}
