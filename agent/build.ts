/** Bundles the agent into dist/, with node-pty's and SQLite's binaries, so that its package has no dependencies. */
import { createHash } from 'node:crypto';
import { cp, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, transform } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { run } from '../scripts/commands';
import { licenceNotices } from '../scripts/licences';
import { asAscii, compiledValidators, shakenZod } from './build-plugins';

const SQLITE_WASM = 'node-sqlite3-wasm.wasm';

const root = fileURLToPath(new URL('.', import.meta.url));
const dist = join(root, 'dist');

const common = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // Names are kept, for the stack traces in the logs.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  legalComments: 'none',
  metafile: true,
  write: false,
  plugins: [compiledValidators, shakenZod],
  external: ['utf-8-validate'],
  alias: { bufferutil: '@drover/schemas/wire/mask' },
} satisfies BuildOptions;

/** Each is one file, so that a running one needs nothing from disk after an upgrade. src/launcher.ts runs them. */
const programs = await build({
  ...common,
  entryPoints: {
    drover: 'src/cli/main.ts',
    host: 'src/host/main.ts',
    verify: 'src/workbench/verify-main.ts',
  },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  supported: { 'dynamic-import': false },
  define: { 'import.meta': 'importMeta', __dirname: 'importMeta.dirname', __filename: 'importMeta.filename' },
  banner: { js: '(function (require, importMeta, module) {' },
  footer: { js: '})' },
});

const modules = await build({
  ...common,
  entryPoints: {
    'client/index': 'src/client/index.ts',
    adapter: 'src/adapters/runner/main.ts',
    scripts: 'src/editors/scripts/main.ts',
    sqlite: 'src/chat/sqlite/main.ts',
  },
  format: 'esm',
  // What the CommonJS libraries in the bundle expect to find.
  define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});

const launcher = await transform(await readFile(join(root, 'src/launcher.ts')), { loader: 'ts' });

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
for (const { path, text } of modules.outputFiles) await writeFileAtomic(path, text);
const forked = modules.outputFiles.flatMap(({ path, text }) => (dirname(path) === dist ? text : [])).join('');
for (const { path, text } of programs.outputFiles) {
  await writeFileAtomic(path, asAscii(text));
  // A program's build is known by its launcher, which must therefore change with its bundle and what that forks.
  const digest = createHash('sha256').update(text).update(forked).digest('hex');
  await writeFileAtomic(path.replace(/\.cjs$/, '.js'), `${launcher.code}// Bundle ${digest}\n`);
}
await rm(join(dist, 'cache'), { recursive: true, force: true });
await writeFileAtomic(
  join(dist, 'THIRD-PARTY-LICENSES.txt'),
  await licenceNotices(root, Object.keys({ ...programs.metafile.inputs, ...modules.metafile.inputs })),
);
