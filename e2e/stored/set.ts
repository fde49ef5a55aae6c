/**
 * A set is NAME.json, with what a machine and its relay stored and what they then answered to some calls, and
 * NAME.tar.br, the folder of an embedded database with the same rows.
 */
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants, gunzipSync, gzipSync } from 'node:zlib';
import type { Drover } from '../../agent/src/client';
import { inRepo } from '../support/programs';

export const SETS_DIR = inRepo('e2e/stored/sets');

/** Where a set is, which it does not record. */
export interface Place {
  folder: string;
  relayUrl: string;
}
export const NOWHERE: Place = { folder: '/stored-set', relayUrl: 'http://relay.invalid' };

/** A text file is its lines. The SDK is the installed agent's, and too large to keep. */
type StoredFile = string[] | { gzip: string[] } | { link: string } | { sdk: true };

export interface Call {
  on: 'relay' | 'machine';
  path: string;
  input?: object;
  answer?: unknown;
}

export interface StoredSet {
  writtenAt: number;
  apiKey: string;
  machineId: string;
  files: Record<string, StoredFile>;
  calls: Call[];
}

const moved = (text: string, from: Place, to: Place) =>
  text.replaceAll(from.folder, to.folder).replaceAll(new URL(from.relayUrl).host, new URL(to.relayUrl).host);

export const setAsText = (set: StoredSet, place: Place) =>
  moved(JSON.stringify(set, null, 1), place, NOWHERE);

export const readSet = (name: string, place: Place): StoredSet =>
  JSON.parse(moved(readFileSync(join(SETS_DIR, `${name}.json`), 'utf8'), NOWHERE, place));

const databaseFile = (name: string) => join(SETS_DIR, `${name}.tar.br`);

export function packDatabase(name: string, dataDir: string): Buffer {
  const args = ['-c', '--sort=name', '--owner=0', '--group=0', '--numeric-owner', 'database'];
  const archive = execFileSync('tar', args, { cwd: dataDir, maxBuffer: 2 ** 28 });
  // PostgreSQL's three databases and its log are much alike, but far apart.
  const params = {
    [constants.BROTLI_PARAM_LARGE_WINDOW]: 1,
    [constants.BROTLI_PARAM_LGWIN]: 26,
    [constants.BROTLI_PARAM_QUALITY]: 9,
  };
  writeFileSync(databaseFile(name), brotliCompressSync(archive, { params }));
  return archive;
}

export function unpackDatabase(name: string, dataDir: string): void {
  const params = { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 };
  const input = brotliDecompressSync(readFileSync(databaseFile(name)), { params });
  execFileSync('tar', ['-xom'], { cwd: dataDir, input });
}

export function filesIn(folder: string, isKept: (name: string) => boolean): StoredSet['files'] {
  const files: StoredSet['files'] = {};
  const visit = (dir: string) => {
    for (const entry of readdirSync(dir, { withFileTypes: true })) {
      const path = join(dir, entry.name);
      const name = relative(folder, path);
      if (entry.isDirectory()) visit(path);
      else if (!isKept(name)) continue;
      else if (entry.isSymbolicLink()) files[name] = { link: readlinkSync(path) };
      else if (entry.name === 'sdk.js') files[name] = { sdk: true };
      else if (entry.isFile()) files[name] = linesOf(readFileSync(path));
    }
  };
  visit(folder);
  return files;
}

function linesOf(bytes: Buffer): StoredFile {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return isGzip ? { gzip: gunzipSync(bytes).toString().split('\n') } : bytes.toString().split('\n');
}

export function writeFiles(folder: string, files: StoredSet['files']): void {
  for (const [name, file] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    if (Array.isArray(file)) writeFileSync(path, file.join('\n'), { mode: 0o600 });
    else if ('gzip' in file) writeFileSync(path, gzipSync(file.gzip.join('\n')), { mode: 0o600 });
    else if ('link' in file) symlinkSync(file.link, path);
    else cpSync(inRepo('agent/dist/sdk.js'), path);
  }
}

/** A subscription's answer is its first value. */
export function ask(drover: Drover, machineId: string, { on, path, input }: Call): Promise<unknown> {
  const procedure = path
    .split('.')
    .reduce((parent, key) => parent[key], on === 'relay' ? drover.relay : drover.machine(machineId));
  if (!/\.watch$|^fleet\./.test(path)) return procedure.query(input);
  return new Promise((resolve, reject) => {
    const watching = procedure.subscribe(input, {
      onData(value) {
        watching.unsubscribe();
        resolve(value);
      },
      onError: reject,
    });
  });
}
