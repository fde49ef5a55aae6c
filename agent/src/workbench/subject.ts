import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { MANIFEST_NAMES } from '@drover/schemas/provider';
import { describeProblem, isError } from '../config/problem';
import { expandTilde } from '../home';
import type { Entry } from '../providers/layers';
import { loadProvider } from '../providers/load';
import { withoutDaemon } from '../providers/offline';
import type { SpecChoice } from '../providers/specs';
import { faultOf } from '../providers/standing';
import { castsIn } from './casts';

/** A provider whose specs are tried on recordings. Finding one runs nothing. */
export interface Subject {
  type: string;
  dir: string;
  specs: SpecChoice[];
}

const manifestIn = (dir: string) => MANIFEST_NAMES.find((name) => existsSync(join(dir, name)));

export function requireSpecs<T extends Subject>(subject: T): T {
  if (subject.specs.length > 0) return subject;
  throw new DroverError(
    'NOT_SUPPORTED',
    `${subject.type} has no spec: only a cli provider reads its status from a terminal.`,
  );
}

function subjectOf(entry: Entry): Subject {
  const fault = faultOf(entry);
  if (fault) throw DroverError.from(fault);
  return requireSpecs(entry.provider);
}

function subjectAt(path: string): Subject {
  if (!existsSync(path)) throw new DroverError('PROVIDER_NOT_FOUND', `${path} does not exist.`);
  const [dir, file] = statSync(path).isDirectory()
    ? [path, manifestIn(path)]
    : [dirname(path), basename(path)];
  if (!MANIFEST_NAMES.some((name) => name === file) || !file) {
    throw new DroverError(
      'PROVIDER_NOT_FOUND',
      `${path} is not a provider's folder, which holds ${MANIFEST_NAMES.join(' or ')}. Name the provider first.`,
    );
  }
  const { identity, specs, problems } = loadProvider(dir, file);
  const error = problems.find(isError);
  if (error) throw new DroverError('PROVIDER_INVALID', describeProblem(error));
  return requireSpecs({ type: identity?.type ?? basename(dir), dir, specs });
}

/** A path, or else a type. A provider's folder here wins over a type of the same name. */
export async function findSubject(typeOrDir: string): Promise<Subject> {
  const path = resolve(expandTilde(typeOrDir));
  if (/\/|^[.~]/.test(typeOrDir) || manifestIn(path) || (/\.\w+$/.test(typeOrDir) && existsSync(path)))
    return subjectAt(path);
  return withoutDaemon(async ({ providers }) => subjectOf(providers.get(typeOrDir)));
}

/** The provider in the current folder, or else each of this machine's that has recordings. */
export async function defaultSubjects(): Promise<Subject[]> {
  if (manifestIn('.')) return [subjectAt(resolve('.'))];
  return withoutDaemon(async ({ providers }) => {
    const subjects: Subject[] = [];
    for (const { type, category } of providers.listing().providers) {
      if (category !== 'cli') continue;
      const entry = providers.get(type);
      if (castsIn(entry.provider.dir).length > 0) subjects.push(subjectOf(entry));
    }
    return subjects;
  });
}
