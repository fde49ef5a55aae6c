import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { Machine } from '../providers/actions';
import type { CliLaunchable } from '../providers/launch';
import type { Entry } from '../providers/layers';
import { environmentOf, findExecutable, notInstalled, programOf } from '../providers/program';
import { DISABLED, isEnabled } from '../providers/standing';
import { ProbeQueue } from '../readiness/queue';
import { askVersion } from '../readiness/version';
import { DROVER_FORMAT, type Spec } from '../spec/types';
import { RECORDINGS_DIR } from './casts';
import { requireSpecs, type Subject } from './subject';

/** What `provider record` runs, and where it saves. */
export interface RecordPlan {
  launchable: CliLaunchable;
  version: string | null;
  /** Absent for a built-in or external provider, whose folder an update would overwrite. */
  dir?: string;
  /** Absent while its spec is unfinished. */
  subject?: Subject;
}

/** An author records first and writes the spec after, so the user's own provider runs from its manifest alone. */
async function planDraft({ config }: Machine, { provider }: Entry): Promise<RecordPlan | undefined> {
  const { type, name, origin, manifest, error, dir } = provider;
  const program = programOf(provider, undefined, config.current);
  if (!error || origin !== 'user' || manifest?.category !== 'cli' || !program) return undefined;
  if (!isEnabled(provider, config.current))
    throw new DroverError('PROVIDER_DISABLED', `${DISABLED}. Run "drover provider enable ${type}".`);
  const executable = findExecutable(program);
  if (!executable) throw DroverError.from(notInstalled(type, program));
  const spec: Spec = {
    $schema: DROVER_FORMAT,
    id: type,
    binary: program.binary,
    send_message: { submit_key: '\r' },
    states: [{ id: 'unknown', label: 'Unknown', initial: true, status: 'unknown' }],
    transitions: [],
  };
  return {
    launchable: { type, name, command: executable, args: program.args, env: environmentOf(program), spec },
    version: (await askVersion({ manifest, program, executable }, new ProbeQueue().asker(program))).version,
    dir: join(dir, RECORDINGS_DIR),
  };
}

export async function planRecord(machine: Machine, name: string, cwd: string): Promise<RecordPlan> {
  const { providers } = machine;
  const entry = providers.get(name);
  const draft = await planDraft(machine, entry);
  if (draft) return draft;
  const { type, origin, dir, error } = entry.provider;
  if (!error) requireSpecs(entry.provider);
  // Every provider that has specs is a cli one.
  const launchable = (await providers.resolveLaunch({ type, cwd, evenIfNotReady: true })) as CliLaunchable;
  const { version } = await providers.detect(type);
  return {
    launchable,
    version,
    dir: origin === 'user' ? join(dir, RECORDINGS_DIR) : undefined,
    subject: entry.provider,
  };
}
