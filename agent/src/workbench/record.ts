import { appendFileSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { CAST_CODES } from '@drover/schemas/recording';
import { printable } from '../cli/output';
import { Folders } from '../folders/folders';
import { expandTilde } from '../home';
import { withoutDaemon } from '../providers/offline';
import { newRecordingName } from '../recordings/files';
import { linesOf } from '../recordings/tape';
import { eventLine, headerLine } from '../spec/asciicast';
import { readCast } from './casts';
import { KEY_HELP } from './mark-keys';
import { planRecord } from './record-plan';
import { runInTerminal, terminalSize } from './record-terminal';
import { runTrial } from './trial';
import { describeTrial } from './wording';

export interface RecordOptions {
  name?: string;
  out?: string;
  cwd?: string;
  keystrokes?: boolean;
}

function fileName(typed: string | undefined): string {
  const name = typed?.trim().replace(/\.cast$/i, '') ?? newRecordingName();
  if (/^[a-z0-9][\w.-]{0,90}$/i.test(name)) return `${name}.cast`;
  throw new DroverError(
    'INVALID_INPUT',
    'A name starts with a letter or digit, and has only those and "_.-". For a path, use --out.',
  );
}

function create(path: string): number {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, 'ax', 0o600);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const fault = code === 'EEXIST' ? 'exists already' : `cannot be created (${code})`;
    throw new DroverError('INVALID_INPUT', `${path} ${fault}. Choose another --name or --out.`, { cause });
  }
}

/** Runs a provider in this terminal and saves what it prints, with the statuses that the author marks. */
export async function record(name: string, options: RecordOptions): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new DroverError(
      'INVALID_INPUT',
      'Recording needs a terminal. "drover session start --record" records without one.',
    );
  }
  const file = fileName(options.name);
  const { cwd, launchable, version, dir, subject } = await withoutDaemon(async (machine) => {
    const folders = new Folders(machine.config.current.policy.allowedFolders);
    const cwd = await folders.open(resolve(expandTilde(options.cwd ?? '.')));
    return { cwd, ...(await planRecord(machine, name, cwd)) };
  });
  const { type } = launchable;
  const { keystrokes = false } = options;
  const path = resolve(options.out === undefined ? join(dir ?? '.', file) : expandTilde(options.out));
  const descriptor = create(path);
  const size = terminalSize();
  const facts = { format: 1 as const, provider: type, programVersion: version ?? undefined, keystrokes };
  appendFileSync(descriptor, headerLine({ size, timestamp: Math.floor(Date.now() / 1000), facts }));

  console.log(`Recording ${type}. When the true status changes, press Ctrl-] and then: ${KEY_HELP}.`);
  console.log(keystrokes ? 'Every key is saved, passwords too.' : 'Of your keys, only Enter is saved.');
  const startedAt = performance.now();
  const write = (lines: string) => appendFileSync(descriptor, lines);
  const now = () => performance.now() - startedAt;
  let marks = 0;
  try {
    await runInTerminal({
      launchable,
      cwd,
      size,
      onEvent(code, data) {
        if (code === CAST_CODES.status) return;
        if (code !== 'i' || keystrokes) write(linesOf(now(), code, data));
        // Scoring leaves out the time from an Enter to the change that it causes.
        else if (data.endsWith('\r')) write(eventLine(now(), code, '\r'));
      },
      onMark(status) {
        if (status !== 'exited') marks++;
        if (marks > 0) write(eventLine(now(), 'm', status));
      },
    });
  } finally {
    closeSync(descriptor);
  }

  console.log(`Saved ${path}`);
  if (!dir && options.out === undefined)
    console.log(`To keep recordings beside ${type}, first run: drover provider override ${type}`);
  if (marks === 0) console.log('You marked no status, so "drover provider test" cannot score it.');
  else if (subject)
    console.log(
      printable(describeTrial(await runTrial(subject, { file: basename(path), read: () => readCast(path) }))),
    );
}
