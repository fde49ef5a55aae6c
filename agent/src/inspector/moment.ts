import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { MomentInput, SavedMoment } from '@drover/schemas/inspector';
import { CAST_CODES } from '@drover/schemas/recording';
import { shellWord } from '@drover/schemas/shell-word';
import type { CallContext } from '../daemon/trpc';
import { replaceFile } from '../local/replace-file';
import { hideHomeDir } from '../providers/places';
import { MOMENT_PREFIX, newRecordingName, prune, recordingsDir, requireDiskRoom } from '../recordings/files';
import { recordingPlan } from '../recordings/plan';
import { infoOf } from '../recordings/reader';
import { eventLine, headerLine, parseAsciicast } from '../spec/asciicast';
import { replay } from '../spec/replay';
import { castsIn, RECORDINGS_DIR } from '../workbench/casts';
import type { Excerpt } from './trail';

/** No limit on age or total applies in a provider's folder. */
const MAX_MOMENTS_IN_FOLDER = 100;

type Needs = Pick<CallContext, 'home' | 'config' | 'providers' | 'sessions' | 'caller' | 'log'>;

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await replaceFile(path, text);
}

/** Only the user's own providers take one: a sync or an update would overwrite the others. */
function placeInProvider(needs: Needs, type: string, name: string): string | undefined {
  const { config, providers, caller } = needs;
  const info = providers.listing().providers.find((each) => each.type === type);
  const isAllowed = caller.kind === 'local' || config.current.policy.allowRemoteSources;
  if (info?.origin !== 'user' || !isAllowed) return undefined;
  const dir = join(providers.get(type).provider.dir, RECORDINGS_DIR);
  const moments = castsIn(dir).filter((file) => file.startsWith(MOMENT_PREFIX));
  return moments.length < MAX_MOMENTS_IN_FOLDER ? join(dir, `${name}.cast`) : undefined;
}

export async function saveMoment(
  needs: Needs,
  { sessionId, status }: MomentInput,
  { size, state: startState, lines, endMs }: Excerpt,
): Promise<SavedMoment> {
  const { home, providers, sessions, log } = needs;
  const { type } = sessions.get(sessionId).provider;
  const plan = recordingPlan(needs, type);
  const header = headerLine({
    size,
    title: `${type}: should be ${status}`,
    timestamp: Math.floor(Date.now() / 1000),
    facts: { format: 1, provider: type, programVersion: plan.programVersion, moment: true, startState },
  });
  const marker = eventLine(endMs, 'm', status);
  const spec = providers.specOf(type);
  const timeline = spec ? await replay(spec, parseAsciicast(header + lines + marker)) : [];
  const read = timeline.filter(({ t }) => t <= Math.round(endMs) / 1000);
  const readLines = read
    .filter((entry, index) => entry.status !== read[index - 1]?.status)
    .map((entry) => eventLine(entry.t * 1000, CAST_CODES.status, entry.status));
  const text = header + inOrder([...lines.split(/(?<=\n)/), ...readLines]) + marker;

  const name = newRecordingName(MOMENT_PREFIX);
  const bytes = Buffer.byteLength(text);
  const stored = join(recordingsDir(home.sessions, sessionId), `${name}.cast`);
  if (!(await prune(home.sessions, plan, bytes)))
    throw new DroverError('LIMIT_EXCEEDED', 'There is no room for it within recordings.maxTotalMiB.');
  await requireDiskRoom(home.sessions, bytes);
  await write(stored, text).catch((cause: NodeJS.ErrnoException) => {
    throw new DroverError('LIMIT_EXCEEDED', `The moment could not be written (${cause.code}).`, { cause });
  });

  let copy = placeInProvider(needs, type, name);
  try {
    if (copy) await write(copy, text);
  } catch (error) {
    log.warn(`A moment could not be copied to the folder of ${type}: ${(error as Error).message}`);
    copy = undefined;
  }
  return {
    recording: await infoOf({ sessionId, name, path: stored, bytes, modifiedAt: Date.now(), isLive: false }),
    replayedAs: read.at(-1)?.status ?? null,
    path: hideHomeDir(copy ?? stored),
    inProviderFolder: copy !== undefined,
    command: `drover provider test ${type}${copy ? '' : ` ${shellPath(hideHomeDir(stored))}`}`,
  };
}

function inOrder(lines: string[]): string {
  const timeOf = (line: string) => Number.parseFloat(line.slice(1, 20));
  return lines
    .filter(Boolean)
    .sort((a, b) => timeOf(a) - timeOf(b))
    .join('');
}

/** A shell expands `~/` only outside quotes. */
const shellPath = (path: string) =>
  path.startsWith('~/') ? `~/${shellWord(path.slice(2))}` : shellWord(path);
