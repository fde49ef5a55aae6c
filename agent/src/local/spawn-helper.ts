import { existsSync } from 'node:fs';
import { access, chmod, constants } from 'node:fs/promises';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { shellWord } from '@drover/schemas/shell-word';
import { PACKAGE_DIR } from '../package';

/** On macOS, node-pty starts every program through this file, and some installers drop its executable bit. */
export async function repairSpawnHelper(): Promise<void> {
  const helper = join(PACKAGE_DIR, 'dist/prebuilds', `${process.platform}-${process.arch}`, 'spawn-helper');
  if (!existsSync(helper)) return;
  await access(helper, constants.X_OK)
    .catch(() => chmod(helper, 0o755))
    .catch((cause) => {
      const message = `No terminal can start until you run: sudo chmod +x ${shellWord(helper)}`;
      throw new DroverError('LAUNCH_FAILED', message, { cause });
    });
}
