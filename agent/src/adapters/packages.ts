/** Each adapter package has a folder in `adapters/`, which is an npm project of its own with a record beside it. */
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Identifier } from '@drover/schemas/adapter';
import type { Reason } from '@drover/schemas/errors';
import { clip } from '@drover/schemas/text';
import { z } from 'zod';
import { JsonFileError, parseObject, readText } from '../config/json-file';
import type { Home } from '../home';
import { isWithin, realPath } from '../providers/places';

export const RECORD_FILE = 'installation.json';
const MAX_ENTRY_POINTS = 20;
const HOW_TO_DECLARE = 'Add "drover": {"adapters": {"ADAPTER_ID": "./FILE.js"}} to its package.json.';

export const Installation = z.object({ format: z.literal(1), name: z.string(), installedAt: z.number() });
export type Installation = z.infer<typeof Installation>;

const Declared = z
  .record(Identifier, z.string())
  .refine((declared) => Object.keys(declared).length > 0 && Object.keys(declared).length <= MAX_ENTRY_POINTS);

export interface EntryPoint {
  /** Its key in package.json, which stands for the adapter's id until that is known. */
  name: string;
  package: { name: string; version: string };
  /** The package's folder in `adapters/`. */
  dir: string;
  installedAt: number;
  /** A full path. */
  file: string;
  /** Why there is nothing to load. */
  fault?: Reason;
}

export const folderNameOf = (packageName: string) => packageName.replace('/', '+');
export const packageRootOf = (dir: string, packageName: string) => join(dir, 'node_modules', packageName);

const failed = (message: string): Reason => ({ code: 'ADAPTER_LOAD_FAILED', message });

function jsonIn(path: string): Record<string, unknown> | undefined {
  try {
    return parseObject(readText(path) ?? '');
  } catch (error) {
    if (error instanceof JsonFileError) return undefined;
    throw error;
  }
}

export const installationIn = (dir: string) => Installation.safeParse(jsonIn(join(dir, RECORD_FILE))).data;

/** A package that declares none gives one with a fault, so that it can be listed and removed. */
export function entryPointsIn(
  dir: string,
  { name, installedAt }: Omit<Installation, 'format'>,
): EntryPoint[] {
  const root = packageRootOf(dir, name);
  const json = jsonIn(join(root, 'package.json'));
  const common = { package: { name, version: clip(String(json?.version ?? ''), 64) }, dir, installedAt };
  const declared = Declared.safeParse(Object(json?.drover).adapters).data;
  if (!declared) {
    const cause = json ? `declares no valid entry point. ${HOW_TO_DECLARE}` : 'is damaged. Add it again.';
    return [{ ...common, name: clip(name, 128), file: '', fault: failed(`The package ${name} ${cause}`) }];
  }
  return Object.entries(declared).map(([entryName, path]) => {
    const file = realPath(resolve(root, path.trim()));
    const isThere = isWithin(file, realPath(root)) && statSync(file, { throwIfNoEntry: false })?.isFile();
    const fault = failed(
      `The entry point "${entryName}" is not a file in ${name}. Build the package before it is added, and check its "files".`,
    );
    return { ...common, name: entryName, file, fault: isThere ? undefined : fault };
  });
}

/** In the order of their installation. It runs nothing. */
export function discoverEntryPoints(home: Home): EntryPoint[] {
  if (!statSync(home.adapters, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(home.adapters, { withFileTypes: true })
    .filter((each) => each.isDirectory() && !each.name.startsWith('.'))
    .flatMap(({ name }) => {
      const dir = join(home.adapters, name);
      return entryPointsIn(
        dir,
        installationIn(dir) ?? { name: name.replace('+', '/'), installedAt: Infinity },
      );
    })
    .sort((a, b) => a.installedAt - b.installedAt);
}
