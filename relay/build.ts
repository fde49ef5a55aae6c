import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUNDLED, MIGRATIONS_DIR, UNBUNDLED_PACKAGES, WORKER_FILE } from '@drover/prisma/bundling';
import { build } from 'esbuild';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// The folder is not emptied: the dashboard and the packed agent are put there by the root build.
const outdir = process.argv[2] ?? here('dist');

await build({
  entryPoints: {
    'drover-relay': here('src/main.ts'),
    [BUNDLED.worker.replace(/\.js$/, '')]: WORKER_FILE,
  },
  outdir,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  external: [...UNBUNDLED_PACKAGES, 'utf-8-validate'],
  alias: { bufferutil: here('../schemas/src/wire/mask.ts') },
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
});

// What scripts/prepare-root.ts left may no longer be the versions that this bundle needs.
rmSync(join(outdir, 'node_modules'), { recursive: true, force: true });

const migrations = join(outdir, BUNDLED.migrations);
rmSync(migrations, { recursive: true, force: true });
cpSync(MIGRATIONS_DIR, migrations, { recursive: true });
