import { rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { DroverError, isDiskFull } from '@drover/schemas/errors';
import type { RecordingInfo, RecordingRef } from '@drover/schemas/recording';
import type { Command } from 'commander';
import { jsonOption, type ReportOptions, report, table } from '../cli/output';
import { type MachineClient, machineOption, type TargetOptions, withTarget } from '../cli/target';
import { expandTilde } from '../home';

type Options = TargetOptions & ReportOptions;

const nameOf = (typed: string) => typed.trim().replace(/\.cast$/, '');

/** Resolves to the file's full path. It never replaces one. */
export async function download(
  client: MachineClient,
  { sessionId, name }: RecordingRef,
  out = `${name}.cast`,
): Promise<string> {
  const pieces: string[] = [];
  for (let offset = 0; ; ) {
    const { text, next } = await client.recordings.read.query({ sessionId, name, offset });
    if (text === '') break;
    pieces.push(text);
    offset = next;
  }
  const path = resolve(expandTilde(out));
  await writeFile(path, pieces, { flag: 'wx', mode: 0o600 }).catch(async (cause: NodeJS.ErrnoException) => {
    if (isDiskFull(cause)) await rm(path, { force: true });
    const fault = cause.code === 'EEXIST' ? 'exists already' : `cannot be written (${cause.code})`;
    throw new DroverError('INVALID_INPUT', `${path} ${fault}. Name another file with --out.`, { cause });
  });
  return path;
}

function describeRecordings(recordings: RecordingInfo[]): string {
  if (recordings.length === 0) return 'There are no recordings. "drover recording start SESSION" starts one.';
  return table(
    ['SESSION', 'NAME', 'SECONDS', 'KIB', 'END', 'TITLE'],
    recordings.map(({ sessionId, name, duration, bytes, kind, end, title }) => [
      sessionId,
      name,
      duration.toFixed(0),
      String(Math.ceil(bytes / 1024)),
      kind === 'moment' ? '-' : (end ?? 'recording'),
      title,
    ]),
  );
}

export function addRecordingCommands(program: Command): void {
  const group = program.command('recording').description("record sessions' terminals, and fetch the files");
  const command = (usage: string, description: string) =>
    group.command(usage).description(description).addOption(machineOption()).addOption(jsonOption());
  const switchTo = (recording: boolean) => async (sessionId: string, options: Options) => {
    await withTarget(options, (client) => client.recordings.setRecording.mutate({ sessionId, recording }));
    report(options, { id: sessionId, recording }, () => (recording ? 'Recording.' : 'Not recording.'));
  };

  command('start <session>', 'record a running session, from its current screen').action(switchTo(true));
  command('stop <session>', 'stop recording it').action(switchTo(false));

  command('list [session]', 'list recordings, newest first').action(
    async (sessionId: string | undefined, options: Options) => {
      const recordings = await withTarget(options, (client) => client.recordings.list.query({ sessionId }));
      report(options, recordings, describeRecordings);
    },
  );

  command('download <session> <name>', 'save a recording as an asciicast file')
    .option('--out <file>', 'where to save it (default: NAME.cast)')
    .action(async (sessionId: string, name: string, options: Options & { out?: string }) => {
      const path = await withTarget(options, (client) =>
        download(client, { sessionId, name: nameOf(name) }, options.out),
      );
      report(options, { path }, () => `Saved ${path}`);
    });

  command('remove <session> <name>', 'delete a recording').action(
    async (sessionId: string, typed: string, options: Options) => {
      const name = nameOf(typed);
      await withTarget(options, (client) => client.recordings.remove.mutate({ sessionId, name }));
      report(options, { sessionId, name }, () => 'Removed.');
    },
  );
}
