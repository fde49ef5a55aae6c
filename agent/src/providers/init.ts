import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DroverError, isDiskFull } from '@drover/schemas/errors';
import { ConfigStore } from '../config/store';
import { expandTilde, openHome } from '../home';
import { userDirOf } from './places';

export interface InitOptions {
  dir?: string;
  binary?: string;
  category: string;
}

const SPEC_FILE = 'specs/1.0.json';

const titleOf = (type: string) =>
  type.replace(/(^|-)(\w)/g, (_, dash, letter) => (dash && ' ') + letter.toUpperCase());

function specFor(type: string, binary: string) {
  const ready = { matches: 'REPLACE_ME with a pattern for the prompt' };
  const working = { matches: 'REPLACE_ME with a pattern that shows only while it works' };
  return {
    $schema: 'drover:cli/spec@1',
    id: type,
    name: titleOf(type),
    binary,
    send_message: { submit_key: '\r' },
    states: [
      { id: 'starting', label: 'Starting', initial: true },
      { id: 'idle', label: 'Ready', status: 'idle' },
      { id: 'busy', label: 'Working', status: 'generating' },
    ],
    transitions: [
      { from: 'starting', to: 'idle', when: ready },
      { from: 'idle', to: 'busy', when: working },
      { from: 'busy', to: 'idle', when: { all: [ready, { not: working }, { stable_ms: 300 }] } },
    ],
  };
}

function filesFor(type: string, binary: string, category: 'cli' | 'acp'): Record<string, object> {
  const common = { type, name: titleOf(type), category, providerVersion: '0.1.0' };
  const spawn = { command: binary, args: [] };
  if (category === 'acp') return { 'provider.v1.json': { ...common, spawn } };
  const compatibility = [{ ideVersion: '>=0.0.0', spec: SPEC_FILE }];
  // The manifest comes last, so that a watching daemon never sees it without its spec.
  return {
    [SPEC_FILE]: specFor(type, binary),
    'provider.v1.json': { ...common, binary, spawn, compatibility },
  };
}

function checkedCategory(typed: string): 'cli' | 'acp' {
  const category = typed.trim().toLowerCase();
  if (category === 'cli' || category === 'acp') return category;
  if (category !== 'ide' && category !== 'extension') {
    throw new DroverError('INVALID_INPUT', 'The category must be cli or acp.');
  }
  throw new DroverError(
    'NOT_SUPPORTED',
    `An ${category} provider is made of scripts for one editor's pages, which no template can supply. Copy one from Drover's examples/providers instead.`,
  );
}

function defaultDir(category: string, type: string): string {
  const home = openHome();
  const config = new ConfigStore(home);
  if (config.failure) throw config.failure;
  return join(userDirOf(home, config.current), category, type);
}

/** Writes the files of a new provider. It overwrites nothing. */
export function initProvider(
  type: string,
  options: InitOptions,
): { type: string; dir: string; files: string[] } {
  const category = checkedCategory(options.category);
  if (!/^[a-z0-9][a-z0-9-]{0,119}$/.test(type) || (category === 'cli' && /^\d/.test(type))) {
    throw new DroverError(
      'INVALID_INPUT',
      'A type starts with a lower-case letter, and has only those, digits and "-", such as "my-agent".',
    );
  }
  const binary = options.binary?.trim() || type.replace(/-(cli|acp)$/, '');
  const dir = options.dir === undefined ? defaultDir(category, type) : resolve(expandTilde(options.dir));
  const files = filesFor(type, binary, category);
  const taken = ['provider.v1.json', 'provider.json', ...Object.keys(files)].find((file) =>
    existsSync(join(dir, file)),
  );
  if (taken) {
    throw new DroverError(
      'INVALID_INPUT',
      `${join(dir, taken)} already exists, and is left as it is. Use another --dir.`,
    );
  }
  for (const [file, json] of Object.entries(files)) {
    const path = join(dir, file);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `${JSON.stringify(json, null, 2)}\n`, { flag: 'wx' });
    } catch (cause) {
      // Half of them would stand in the way of the next try.
      if (isDiskFull(cause)) for (const each of Object.keys(files)) rmSync(join(dir, each), { force: true });
      const { code } = cause as NodeJS.ErrnoException;
      throw new DroverError('INVALID_INPUT', `${path} could not be written (${code}). Use another --dir.`, {
        cause,
      });
    }
  }
  return { type, dir, files: Object.keys(files).sort() };
}
