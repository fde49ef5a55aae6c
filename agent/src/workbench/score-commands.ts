import { join, resolve } from 'node:path';
import { DroverError, knownReason } from '@drover/schemas/errors';
import { printable, type ReportOptions, report } from '../cli/output';
import { expandTilde } from '../home';
import { parseAsciicast, type Recording } from '../spec/asciicast';
import { replay } from '../spec/replay';
import { castsIn, readCast } from './casts';
import { defaultSubjects, findSubject } from './subject';
import { runTrial, specFor, type Trial } from './trial';
import { describeTimeline, describeTrial } from './wording';

async function openRecording(file: string): Promise<Recording> {
  try {
    return parseAsciicast(await readCast(expandTilde(file)));
  } catch (error) {
    const reason = knownReason(error);
    throw reason ? new DroverError(reason.code, `${file}: ${reason.message}`) : error;
  }
}

export async function replayRecording(
  typeOrDir: string,
  file: string,
  options: ReportOptions,
): Promise<void> {
  const subject = await findSubject(typeOrDir);
  const recording = await openRecording(file);
  const choice = specFor(subject, recording);
  const timeline = await replay(choice.spec, recording);
  report(options, { provider: subject.type, spec: choice.file, timeline }, () =>
    describeTimeline(timeline, recording),
  );
}

/** A folder stands for the recordings in it. */
function castsAt(typed: string): string[] {
  const found = castsIn(expandTilde(typed));
  return found.length > 0 ? found.map((file) => join(typed, file)) : [typed];
}

export async function testRecordings(
  typeOrDir: string | undefined,
  files: string[],
  options: ReportOptions,
): Promise<void> {
  const subjects = typeOrDir === undefined ? await defaultSubjects() : [await findSubject(typeOrDir)];
  const say = (text: string) => options.json || console.log(printable(text));
  const trials: Trial[] = [];
  for (const subject of subjects) {
    const casts =
      files.length > 0
        ? files.flatMap(castsAt).map((file) => ({ file, path: resolve(expandTilde(file)) }))
        : castsIn(subject.dir).map((file) => ({ file, path: join(subject.dir, file) }));
    if (casts.length > 0) say(`${subject.type}, in ${subject.dir}`);
    for (const { file, path } of casts) {
      const trial = await runTrial(subject, { file, read: () => readCast(path) });
      trials.push(trial);
      say(describeTrial(trial));
    }
  }
  if (trials.length === 0) {
    const [subject] = subjects;
    const fault = subject
      ? `${subject.dir} has no .cast file`
      : 'No provider on this machine has a recording';
    throw new DroverError(
      'RECORDING_NOT_FOUND',
      `${fault}, so there is nothing to score. "drover provider record ${subject?.type ?? 'TYPE'}" makes one.`,
    );
  }
  const passing = trials.filter(({ passed }) => passed).length;
  const passed = passing === trials.length;
  report(
    options,
    { passed, recordings: trials },
    () => `Recordings that pass: ${passing} of ${trials.length}.`,
  );
  if (!passed) process.exitCode = 1;
}
