import { existsSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ProviderBundle } from '@drover/schemas/bundle';
import compare from 'semver/functions/compare.js';
import { isError } from '../config/problem';
import type { Home } from '../home';
import { loadRoot } from '../providers/root';
import { digestOf, installBundle, readStamp, type Stamp } from '../providers/upstream';

export interface Installed {
  /** The providers that this daemon cannot read, as `<category>/<type>`. It keeps what it had of them. */
  skipped: string[];
}

/** The package's own copy is as good as the relay's of the same version, so that is no reason to sync. */
function isWanted(installed: Stamp | undefined, version: string): boolean {
  const order = installed ? compare(version, installed.bundleVersion) : 1;
  return order > 0 || (order === 0 && installed?.from === 'relay');
}

async function keepWhatIsUnreadable(home: Home, staging: string): Promise<string[]> {
  const { problems } = loadRoot({ origin: 'upstream', dir: staging });
  const folders = new Set(problems.filter(isError).map(({ file }) => file.split('/').slice(0, 2).join('/')));
  for (const folder of folders) {
    await rm(join(staging, folder), { recursive: true, force: true });
    const kept = join(home.upstream, folder);
    if (existsSync(kept)) await cp(kept, join(staging, folder), { recursive: true });
  }
  return [...folders];
}

/** Replaces `.upstream` with a relay's bundle, all at once. Resolves to nothing if that would change nothing, or downgrade. */
export async function installFromRelay(
  home: Home,
  { version, files, recordings }: ProviderBundle,
): Promise<Installed | undefined> {
  if (!isWanted(readStamp(home), version)) return undefined;
  const staging = `${home.upstream}.sync`;
  await rm(staging, { recursive: true, force: true });
  try {
    await mkdir(staging, { recursive: true, mode: 0o700 });
    for (const [file, text] of Object.entries({ ...files, ...recordings })) {
      await mkdir(dirname(join(staging, file)), { recursive: true });
      await writeFile(join(staging, file), text);
    }
    const skipped = await keepWhatIsUnreadable(home, staging);
    const replaced = await installBundle(
      home,
      { dir: staging, version },
      {
        from: 'relay',
        replaces: (installed, offered) =>
          isWanted(installed, version) &&
          (installed?.bundleVersion !== version || digestOf(home.upstream) !== offered.digest),
      },
    );
    return replaced ? { skipped } : undefined;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
