import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inRoot, run } from './commands';

/** Packs the built agent as an npm package that has no dependencies and no install scripts. */
export async function packAgent(destination: string): Promise<void> {
  await mkdir(dirname(destination), { recursive: true });
  const stage = await mkdtemp(join(dirname(destination), 'pack-'));
  try {
    const { name, version, description, type, engines, bin, exports } = JSON.parse(
      await readFile(inRoot('agent/package.json'), 'utf8'),
    );
    const published = { './sdk': exports['./sdk'], './client': exports['./client'] };
    await writeFile(
      join(stage, 'package.json'),
      JSON.stringify({ name, version, description, type, engines, bin, exports: published }, null, 2),
    );
    for (const folder of ['bin', 'dist', 'providers']) {
      await cp(inRoot('agent', folder), join(stage, folder), { recursive: true });
    }
    const packed = (await run('npm', ['pack', '--silent'], { cwd: stage })).trim();
    await rename(join(stage, packed), destination);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}
