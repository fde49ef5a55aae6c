/** The process that replays recordings for the verified label. It answers its one job with an outcome for each. */
import { join } from 'node:path';
import { readCast } from './casts';
import type { Subject } from './subject';
import { runTrial } from './trial';
import type { Outcome } from './verdict';
import { figuresOf } from './wording';

export interface VerifyJob {
  subject: Subject;
  casts: string[];
}

async function outcomeOf(subject: Subject, file: string): Promise<Outcome> {
  const read = () => readCast(join(subject.dir, file));
  const trial = await runTrial(subject, { file, read }, { explained: 0 });
  const { passed, error, spec, programVersion = null, moment = false } = trial;
  if (passed) return { file, passed, spec, programVersion, moment };
  return { file, passed, spec, fault: error ?? `${figuresOf(trial)}.` };
}

process.on('disconnect', () => process.exit());
process.once('message', async ({ subject, casts }: VerifyJob) => {
  for (const file of casts) process.send?.(await outcomeOf(subject, file));
});
