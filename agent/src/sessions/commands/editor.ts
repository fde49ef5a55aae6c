import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { type ReportOptions, report } from '../../cli/output';
import { type TargetOptions, withTarget } from '../../cli/target';
import { expandTilde } from '../../home';

type Options = TargetOptions & ReportOptions;

export async function useControl(sessionId: string, controlId: string, options: Options): Promise<void> {
  await withTarget(options, async ({ sessions }) => {
    const { choices } = await sessions.control.mutate({ sessionId, controlId });
    if (!choices) return;
    await sessions.choose.mutate({ sessionId, controlId, choice: null });
    throw new DroverError('NOT_SUPPORTED', 'That control opens a menu. Use it in the dashboard.');
  });
  report(options, { id: sessionId, controlId }, () => 'Done.');
}

export async function savePicture(sessionId: string, path: string, options: Options): Promise<void> {
  const picture = await withTarget(options, (client) => client.sessions.picture.query({ sessionId }));
  if (!picture)
    throw new DroverError(
      'EDITOR_UNREACHABLE',
      'The editor gave no picture. Its window may be closed or minimised.',
    );
  const file = resolve(expandTilde(path));
  await writeFile(file, picture.base64, 'base64').catch(({ code }) => {
    throw new DroverError('INVALID_INPUT', `${file} could not be written (${code}).`);
  });
  report(options, { id: sessionId, file }, () => `Saved ${file}.`);
}
