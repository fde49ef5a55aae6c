/**
 * Built as `dist/NAME.js`, this runs the bundle `dist/NAME.cjs` from V8's code cache, which Node 20 cannot
 * do by itself. The bundle is read once, so an upgrade may replace every file under a running program.
 */
// Importing a built-in module would also load everything that it offers lazily.
const fs = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { basename, dirname, join } = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');
const { crc32 } = process.getBuiltinModule('node:zlib');

/** A cache holds only the functions that have run, so a program that keeps running is given a moment. */
const WARM_UP_MS = 3000;
const CHECKSUM_BYTES = 4;

const program = basename(import.meta.filename, '.js');
const bundle = join(import.meta.dirname, `${program}.cjs`);

/** Each group of commands runs different functions, and the daemon far more than any other. */
const [group = '', command] = program === 'drover' ? process.argv.slice(2) : [];
const purpose = [program, /^[a-z]+$/.exec(group)?.[0], command === 'run' && command].filter(Boolean);
const cacheFile = join(import.meta.dirname, 'cache', [...purpose, process.version, process.arch].join('-'));

/** V8 compares only the source's length, and crashes on damaged data, so one checksum covers both. */
function readCache(sourceChecksum: number): Buffer | undefined {
  try {
    const file = fs.readFileSync(cacheFile);
    const data = file.subarray(CHECKSUM_BYTES);
    return file.readUint32BE() === crc32(data, sourceChecksum) ? data : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(createData: () => Buffer, sourceChecksum: number): void {
  const draft = `${cacheFile}.${process.pid}`;
  try {
    // Not recursive, which would bring back a package that has been removed.
    if (!fs.existsSync(dirname(cacheFile))) fs.mkdirSync(dirname(cacheFile));
    fs.accessSync(dirname(cacheFile), fs.constants.W_OK);
    const data = createData();
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUint32BE(crc32(data, sourceChecksum));
    fs.writeFileSync(draft, Buffer.concat([checksum, data]));
    fs.renameSync(draft, cacheFile);
  } catch {
    // A package that cannot be written to is compiled at every start.
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function compile() {
  const source = fs.readFileSync(bundle);
  const sourceChecksum = crc32(source);
  const cachedData = readCache(sourceChecksum);
  const script = new Script(source.toString(), { filename: bundle, cachedData });
  if (script.cachedDataRejected === false) return script;

  const save = () => {
    process.off('exit', save);
    // A mistyped command gets no cache of its own.
    if (!process.exitCode) writeCache(() => script.createCachedData(), sourceChecksum);
  };
  process.on('exit', save);
  setTimeout(save, WARM_UP_MS).unref();
  return script;
}

compile().runInThisContext()(createRequire(bundle), import.meta, {});
