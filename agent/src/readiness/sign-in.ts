import { basename, join } from 'node:path';
import type { Preflight } from '@drover/schemas/readiness';
import { readText } from '../config/json-file';
import { own } from '../config/paths';
import { expandTilde } from '../home';
import { environmentOf } from '../providers/program';
import { type Answer, matches, type OtherWayIn } from './declared';
import { hasFields, jsonIn } from './json-output';
import { type Ask, isPackageRunner } from './queue';
import type { Outcome } from './run';
import type { Subject } from './version';

const LIMITS = { timeoutMs: 8000, maxOutputLength: 64 * 1024 };

export interface SignIn {
  authentication: Preflight['authentication'];
  /** Why it is unknown. These words are fixed, so nothing that a probe printed is in them. */
  doubt?: string;
}

const unknown = (doubt: string): SignIn => ({ authentication: 'unknown', doubt });

function fits(answer: Answer | undefined, { exitCode, stdout, stderr }: Outcome): boolean {
  if (!answer || (answer.exitCode !== undefined && answer.exitCode !== exitCode)) return false;
  if (answer.matches !== undefined && !matches(answer.matches, `${stdout}\n${stderr}`)) return false;
  return answer.json === undefined || hasFields(jsonIn(stdout), answer.json);
}

/** What cannot be ruled out counts as present. */
function isPresent(way: OtherWayIn, env: Record<string, string>): boolean {
  const holds = (text: string | undefined) =>
    Boolean(text) && (way.matches === undefined || matches(way.matches, text ?? '') !== false);
  if (way.file === undefined) return holds(own(env, way.variable ?? ''));
  const folder = way.folderVariable && own(env, way.folderVariable);
  try {
    return holds(readText(expandTilde(folder ? join(folder, basename(way.file)) : way.file)));
  } catch {
    return true;
  }
}

export async function askSignIn({ manifest, program, executable }: Subject, ask: Ask): Promise<SignIn> {
  const { needsSignIn, signIn } = manifest.readiness ?? {};
  if (needsSignIn === false) return { authentication: 'not_applicable' };
  if (!signIn) return unknown('It has no way to say whether it is signed in.');
  if (program.skipSignInCheck) return unknown("This machine's config skips its sign-in check.");
  if (isPackageRunner(executable)) return unknown('It runs through a package runner, which is not asked.');

  const outcome = await ask([executable, ...signIn.args], LIMITS);
  if (outcome.end === 'timed-out')
    return unknown(`Its sign-in check gave no answer in ${LIMITS.timeoutMs / 1000} seconds.`);
  const [isIn, isOut] = [signIn.signedIn, signIn.signedOut].map((answer) => fits(answer, outcome));
  if (outcome.end !== 'exited' || isIn === isOut) return unknown('Its sign-in check gave no clear answer.');
  if (isIn) return { authentication: 'authenticated' };
  const env = environmentOf(program);
  // The machine's own arguments may name a profile or a local model, and the probe is not given them.
  if (program.hasMachineArgs || signIn.unless?.some((way) => isPresent(way, env)))
    return unknown('It has no stored sign-in, but is set up in a way that may need no sign-in.');
  return { authentication: 'not_authenticated' };
}
