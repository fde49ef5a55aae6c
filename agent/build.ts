/** Bundles the agent into dist/, with node-pty's and SQLite's binaries, so that its package has no dependencies. */
import { cp, mkdir, readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { run } from '../scripts/commands';
import { licenceNotices } from '../scripts/licences';

const SQLITE_WASM = 'node-sqlite3-wasm.wasm';

const root = fileURLToPath(new URL('.', import.meta.url));
const dist = join(root, 'dist');

/** Zod's translations, which nothing uses, would be parsed at every start of every program. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  // The host is one file, so that a running one needs nothing from disk after an upgrade.
  entryPoints: {
    drover: 'src/cli/main.ts',
    'client/index': 'src/client/index.ts',
    host: 'src/host/main.ts',
    adapter: 'src/adapters/runner/main.ts',
    sqlite: 'src/chat/sqlite/main.ts',
    verify: 'src/workbench/verify-main.ts',
  },
  outdir: dist,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  minifyWhitespace: true,
  legalComments: 'none',
  metafile: true,
  write: false,
  plugins: [englishOnly],
  external: ['bufferutil', 'utf-8-validate'],
  // What the CommonJS libraries in the bundle expect to find.
  define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});

// The SDK imports nothing, so it is compiled as it stands, with its declarations.
const SDK_OPTIONS = ['--ignoreConfig', '--declaration', '--strict', '--skipLibCheck', '--types', 'node'];
await run('tsc', ['src/sdk.ts', ...SDK_OPTIONS, '--target', 'es2023', '--lib', 'es2023', '--outDir', dist], {
  cwd: root,
});

const folderOf = (module: string) => dirname(createRequire(import.meta.url).resolve(module));

const prebuilds = join(folderOf('node-pty/package.json'), 'prebuilds');
for (const system of await readdir(prebuilds)) {
  if (!system.startsWith('win32'))
    await cp(join(prebuilds, system), join(dist, 'prebuilds', system), { recursive: true });
}
await cp(join(folderOf('node-sqlite3-wasm'), SQLITE_WASM), join(dist, SQLITE_WASM));
await mkdir(join(dist, 'client'), { recursive: true });
for (const { path, contents } of outputFiles) await writeFileAtomic(path, Buffer.from(contents));
await writeFileAtomic(
  join(dist, 'THIRD-PARTY-LICENSES.txt'),
  await licenceNotices(root, Object.keys(metafile.inputs)),
);
