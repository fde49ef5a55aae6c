import type { Verification } from '@drover/schemas/provider';

/** How one recording did, with the spec for the version that it is of. */
export interface Outcome {
  file: string;
  passed: boolean;
  /** Why it did not pass. */
  fault?: string;
  /** Absent if it could not be scored. */
  spec?: string;
  programVersion?: string | null;
  moment?: boolean;
}

export const unverified = (message: string): Verification => ({ state: 'unverified', message });

export function verdictOf(
  outcomes: Outcome[],
  { version, spec }: { version: string | null; spec: string | undefined },
): Verification {
  if (spec === undefined) return unverified(`It has no spec for the installed version, ${version}.`);
  const relevant = outcomes.filter((outcome) => (outcome.spec ?? spec) === spec);
  const [failed, ...others] = relevant.filter(({ passed }) => !passed);
  if (failed) {
    const more = others.length > 0 ? ` ${others.length} more fail${others.length === 1 ? 's' : ''}.` : '';
    return { state: 'failing', message: `${failed.file}: ${failed.fault}${more}` };
  }
  if (version === null) return unverified('Its program does not say which version it is.');

  // A saved moment can show that a spec is wrong, but is too little to show that it is right.
  const whole = outcomes.filter(({ moment }) => !moment);
  const count = whole.filter(({ programVersion }) => programVersion === version).length;
  if (count > 0) {
    const pass = count === 1 ? 'Its recording' : `Its ${count} recordings`;
    return {
      state: 'verified',
      message: `${pass} of the installed version, ${version}, pass${count === 1 ? 'es' : ''}.`,
    };
  }
  if (whole.length === 0) return unverified('It has only saved moments, and no whole recording.');
  const recorded = [...new Set(whole.flatMap(({ programVersion }) => programVersion ?? []))];
  return unverified(
    recorded.length > 0
      ? `Version ${version} is installed, and its recordings are of ${recorded.join(', ')}.`
      : 'Its recordings do not say which version they are of.',
  );
}
