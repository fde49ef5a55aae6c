import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_FORMAT, ProviderBundle } from '@drover/schemas/bundle';

/** The providers in `dir`, as a relay serves them. Its `bundle.json` gives the version. */
export function packBundle(dir: string): ProviderBundle {
  const read = (file: string) => readFileSync(join(dir, file), 'utf8');
  const all = readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort();
  const endingIn = (ending: string) =>
    Object.fromEntries(
      all.filter((file) => file.includes('/') && file.endsWith(ending)).map((file) => [file, read(file)]),
    );
  return ProviderBundle.parse({
    format: BUNDLE_FORMAT,
    version: JSON.parse(read('bundle.json')).version,
    files: endingIn('.json'),
    recordings: endingIn('.cast'),
  });
}
