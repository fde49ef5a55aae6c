import { resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { isEditorCategory } from '@drover/schemas/status';
import { z } from 'zod';
import { asJson, printable } from '../cli/output';
import { expandTilde } from '../home';
import { withoutDaemon } from '../providers/offline';
import { EditorLink } from './link';
import { ChatReading, checked, unwrapped } from './results';
import type { Params } from './scripts/template';

const GivenParams = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

export interface ScriptOptions {
  params?: string;
  cwd?: string;
}

function paramsIn(text: string | undefined): Params | undefined {
  if (text === undefined) return undefined;
  const { data } = GivenParams.safeParse(unwrapped(text));
  if (data) return data;
  throw new DroverError(
    'INVALID_INPUT',
    `--params takes a JSON object of plain values, such as '{"message": "Hello"}'.`,
  );
}

/** Runs one script in the editor that is running, as a session would. It starts no editor. */
export async function runScript(type: string, name: string, options: ScriptOptions): Promise<void> {
  const params = paramsIn(options.params);
  const cwd = resolve(expandTilde(options.cwd ?? '.'));
  const { access, env } = await withoutDaemon(async ({ providers }) => {
    const { category } = providers.get(type).provider;
    const launchable = isEditorCategory(category) ? await providers.resolveLaunch({ type, cwd }) : undefined;
    if (launchable && 'access' in launchable) return launchable;
    throw new DroverError(
      'NOT_SUPPORTED',
      `Only ide and extension providers have scripts, and this one is ${category}.`,
    );
  });
  const link = new EditorLink({
    access,
    cwd,
    env,
    onPrinted: (text) => process.stderr.write(printable(text)),
  });
  try {
    await link.attach();
    if (!link.has(name))
      throw new DroverError(
        'NOT_FOUND',
        `${type} has no script "${name}". It has: ${link.names.join(', ')}.`,
      );
    const result = await link.run({ name, params });
    console.log(asJson(result, 2));
    if (/^(r|webviewR)eadChat$/.test(name)) checked(name, ChatReading, result);
  } finally {
    link.close();
  }
}
