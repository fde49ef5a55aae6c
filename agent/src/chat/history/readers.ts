import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_PROVIDERS_DIR } from '../../package';

/** A `reader` names the packaged provider whose source to borrow. Gives that provider's manifest. */
export function builtInFor(reader: string): string | undefined {
  const type = reader.trim().toLowerCase();
  const manifest = `cli/${type}/provider.v1.json`;
  return /^[a-z0-9-]+$/.test(type) && existsSync(join(BUILT_IN_PROVIDERS_DIR, manifest))
    ? manifest
    : undefined;
}
