import { posix } from 'node:path';
import satisfies from 'semver/functions/satisfies.js';
import type { Spec } from '../spec/types';
import { type Manifest, plainRange } from './manifest';

/** A spec file that exists, and the versions of the program that it is for. */
export interface SpecChoice {
  /** Relative to the provider's folder. */
  file: string;
  /** Absent for a fallback, which suits any version. */
  range?: string;
  spec: Spec;
  /** The file's content, by which an unchanged spec is recognised. */
  text: string;
}

/** An editor provider's folders of scripts are chosen as specs are. */
type Ranged = Pick<SpecChoice, 'range'>;

/** Where a spec may be, in order of preference. */
export function specCandidates({ compatibility = [] }: Manifest) {
  const declared = compatibility.flatMap(({ ideVersion, spec }, index) =>
    spec === undefined ? [] : [{ file: posix.normalize(spec), range: ideVersion, index }],
  );
  const fallbacks = ['specs/default.json', 'spec.json'];
  return [...declared, ...fallbacks.map((file) => ({ file, range: undefined, index: undefined }))];
}

/** A version's suffix is ignored, so that a beta of 2.0.0 counts as 2.0.0. */
function suitsVersion(range: string, version: string): boolean {
  const inRange = satisfies(version.replace(/-.*/, ''), plainRange(range), { loose: true });
  return range.trim().startsWith('!=') ? !inRange : inRange;
}

/** Every range matches while the version is unknown. */
export function chooseSpec<Choice extends Ranged>(
  specs: Choice[],
  version: string | null,
): Choice | undefined {
  return specs.find(({ range }) => version === null || range === undefined || suitsVersion(range, version));
}

/** Whether it is worth running the program to learn its version. */
export function dependsOnVersion([first]: Ranged[]): boolean {
  return first?.range !== undefined && !/^(\*|>=\s*0(\.0){0,2})?$/.test(first.range.trim());
}
