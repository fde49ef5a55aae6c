import { lstat, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readinessOf } from '@drover/schemas/readiness';
import type { Answer } from '../calls';
import { normalised } from '../preflight';
import { type Bench, demand } from './bench';

async function filesIn(dirs: string[]): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const dir of dirs) {
    for (const name of await readdir(dir, { recursive: true })) {
      const stats = await lstat(join(dir, name));
      files.set(name, stats.isDirectory() ? 'folder' : `${stats.size} ${stats.mtimeMs}`);
    }
  }
  return files;
}

async function run(bench: Bench, place: Parameters<Bench['spawn']>[0]) {
  const { context, settings } = bench.options;
  const process = await bench.spawn(place);
  const answer = await process.call('preflight', { context, settings });
  const left = (await process.tree.members()).filter((pid) => pid !== process.pid);
  await process.end();
  if (answer.message) bench.errors.push(answer.message);
  bench.keep(JSON.stringify(answer));
  demand(left.length === 0, 'It left a process running.');
  return answer;
}

/** Once in an empty home, where any file that it writes shows, and once in the real one, where it may be signed in. */
export async function checkPreflight(bench: Bench): Promise<Answer<'preflight'>> {
  const { scratch, packageDir, env } = bench.options;
  const watched = join(scratch, 'watched');
  const [cwd, HOME] = [join(watched, bench.privateName), join(watched, 'home')] as const;
  for (const dir of [cwd, HOME]) await mkdir(dir, { recursive: true });
  const elsewhere = Object.entries(env).filter(([name]) => !name.startsWith('XDG_'));
  const before = await filesIn([watched, packageDir]);
  await run(bench, { cwd, env: { ...Object.fromEntries(elsewhere), HOME } });
  const after = await filesIn([watched, packageDir]);
  const changed = [...before.keys(), ...after.keys()].findLast(
    (name) => before.get(name) !== after.get(name),
  );
  demand(changed === undefined, `It changed ${changed?.replace(bench.privateName, 'its working folder')}.`);

  const answer = await run(bench, {});
  const { launchable, message, reason_code } = readinessOf(normalised(answer, bench.redactor), 0);
  demand(launchable, `It is not ready here, so no turn can be tried: ${message} (${reason_code})`);
  return answer;
}
