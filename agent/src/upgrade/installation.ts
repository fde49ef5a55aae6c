import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

/** What npm, or a build of a checkout, put on this machine. After an upgrade, other code runs in its place. */
export interface Installation {
  /** The `drover` on the PATH, which picks the build to run. */
  launcher: string;
  build: string;
  isCheckout: boolean;
}

export function installation(): Installation {
  const root = join(realpathSync(process.argv[1] ?? ''), '../..');
  return {
    launcher: join(root, 'bin/drover.js'),
    build: readFileSync(join(root, 'dist/build-id'), 'utf8'),
    isCheckout: existsSync(join(root, 'src')),
  };
}

export const UPGRADE_A_CHECKOUT = 'In the checkout, run: git pull && npm run build && drover daemon restart';
