import { DroverError, knownReason } from '@drover/schemas/errors';
import type { Explanation } from '@drover/schemas/inspector';
import { chooseSpec, type SpecChoice } from '../providers/specs';
import { type CastHeader, parseAsciicast } from '../spec/asciicast';
import { replay } from '../spec/replay';
import { type Miss, markersOf, passes, type Score, score, stretchesOf } from '../spec/score';
import { recordedVersion } from './casts';
import type { Subject } from './subject';

/** Each is explained with a whole screen, and later ones often follow from the first. */
const MAX_EXPLAINED = 10;

export interface ExplainedMiss extends Miss {
  /** The last sample of this stretch. */
  until: number;
  /** As things stood at its first sample. */
  explanation?: Explanation;
}

/** How a provider did on one recording. */
export interface Trial extends Omit<Score, 'misses'> {
  provider: string;
  file: string;
  passed: boolean;
  /** Why it could not be scored. */
  error?: string;
  programVersion?: string | null;
  spec?: string;
  moment?: boolean;
  wrongSamples: number;
  misses: ExplainedMiss[];
}

const UNSCORED = { samples: 0, wrongSamples: 0, accuracy: 0, falseApprovals: 0, falseIdles: 0, misses: [] };
const NO_MARKERS = 'It has no marker, so there is nothing to score. Add lines such as [2.5, "m", "idle"].';
const NO_SAMPLES =
  'Its markers are so close together that no sample counts. Hold each status for 3 s or more.';

/** The spec that a machine would use for the version that was recorded. */
export function specFor({ type, specs }: Subject, recording: CastHeader): SpecChoice {
  const version = recordedVersion(recording);
  const choice = chooseSpec(specs, version);
  if (choice) return choice;
  const ranges = specs.map(({ range }) => range).join(', ');
  throw new DroverError(
    'PROVIDER_INVALID',
    `The recording is of version ${version}, and ${type} has specs only for ${ranges}.`,
  );
}

export async function runTrial(
  subject: Subject,
  { file, read }: { file: string; read(): Promise<string> },
  { explained = MAX_EXPLAINED } = {},
): Promise<Trial> {
  const unscored = (error: string): Trial => ({
    provider: subject.type,
    file,
    passed: false,
    error,
    ...UNSCORED,
  });
  try {
    const recording = parseAsciicast(await read());
    if (markersOf(recording).length === 0) return unscored(NO_MARKERS);
    const { spec, file: specFile } = specFor(subject, recording);
    const result = score(await replay(spec, recording), recording);
    if (result.samples === 0) return unscored(NO_SAMPLES);

    const stretches = stretchesOf(result.misses);
    const stops = stretches.slice(0, explained).map(({ t }) => t);
    const explanations: Explanation[] = [];
    if (stops.length > 0)
      await replay(spec, recording, { stops, onStop: (tracker) => explanations.push(tracker.explain()) });
    return {
      provider: subject.type,
      file,
      passed: passes(result),
      programVersion: recordedVersion(recording),
      spec: specFile,
      moment: recording.facts?.moment,
      ...result,
      wrongSamples: result.misses.length,
      misses: stretches.map((stretch, index) => ({ ...stretch, explanation: explanations[index] })),
    };
  } catch (error) {
    const reason = knownReason(error);
    if (!reason) throw error;
    return unscored(reason.message);
  }
}
