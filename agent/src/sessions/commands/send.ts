import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { IMAGE_TYPES, LIMITS } from '@drover/schemas/limits';
import type { Image, Message } from '@drover/schemas/session';
import { type ReportOptions, report } from '../../cli/output';
import type { MachineClient, TargetOptions } from '../../cli/target';
import { persist, warnIfUnconfirmed, watchUntil } from './persist';

/** How long a message that is already being typed at the deadline gets to finish. */
const TYPING_GRACE_MS = 60_000;

export interface SendOptions extends TargetOptions, ReportOptions {
  timeout: number;
  wait: boolean;
  id?: string;
  image?: string[];
}

function checkLength(text: string): string {
  if (text.length <= LIMITS.messageLength) return text;
  throw new DroverError('LIMIT_EXCEEDED', `A message can have at most ${LIMITS.messageLength} characters.`);
}

async function readStandardInput(): Promise<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (chunk?: Buffer) => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new DroverError(
        'INVALID_INPUT',
        'Standard input is not UTF-8 text. Convert it, and send it again.',
      );
    }
  };
  let text = '';
  for await (const chunk of process.stdin) text = checkLength(text + decode(chunk));
  return (text + decode()).replace(/\r?\n$/, '');
}

async function readImage(path: string): Promise<Image> {
  const format = extname(path).slice(1).toLowerCase().replace('jpg', 'jpeg');
  const mediaType = IMAGE_TYPES.find((type) => type === `image/${format}`);
  if (!mediaType) throw new DroverError('INVALID_INPUT', `${path} is not a .png, .jpeg, .gif or .webp file.`);
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new DroverError('NOT_FOUND', `There is no file ${path}.`);
  if (stats.size > LIMITS.imageBytes)
    throw new DroverError('LIMIT_EXCEEDED', `An image can have at most ${LIMITS.imageBytes} bytes.`);
  return { mediaType, base64: await readFile(path, 'base64') };
}

async function settled(client: MachineClient, sessionId: string, message: Message, deadline: AbortSignal) {
  const stateIn = ({ messages }: { messages: Message[] }) => messages.find(({ id }) => id === message.id);
  if (message.state !== 'queued') return message;
  return stateIn(
    await watchUntil(client, { sessionId, deadline }, (session) => stateIn(session)?.state !== 'queued'),
  );
}

/** Returns once the message is delivered. One that times out is withdrawn, so that it cannot arrive later. */
export async function send(sessionId: string, argument: string, options: SendOptions): Promise<void> {
  const text = argument === '-' ? await readStandardInput() : checkLength(argument);
  const images = options.image && (await Promise.all(options.image.map(readImage)));
  const messageId = options.id ?? newId();
  const deadline = AbortSignal.timeout(Math.ceil(options.timeout * 1000));

  const message = await persist(options, deadline, async (client) => {
    // Sending again is also how to ask after a message that has left the session's recent list.
    const offer = () => client.sessions.send.mutate({ sessionId, messageId, text, images });
    const accepted = await offer();
    if (!options.wait) return accepted;
    const seen = (await settled(client, sessionId, accepted, deadline)) ?? (await offer());
    if (seen.state !== 'queued') return seen;
    return client.sessions.withdraw.mutate({ sessionId, messageId }).then(
      (withdrawn) => ({
        ...withdrawn,
        note: `It was withdrawn after ${options.timeout} s. ${seen.note ?? ''}`.trim(),
      }),
      async () => (await settled(client, sessionId, seen, AbortSignal.timeout(TYPING_GRACE_MS))) ?? offer(),
    );
  }).catch(warnIfUnconfirmed(messageId));

  if (message.state === 'delivered' || (message.state === 'queued' && !options.wait)) {
    return report(options, message, () =>
      message.state === 'queued' ? `Queued as ${message.id}.` : 'Delivered.',
    );
  }
  const verdict =
    message.state === 'failed' ? 'The message was not delivered.' : 'The message may not have arrived.';
  throw new DroverError('MESSAGE_NOT_DELIVERED', `${verdict} ${message.note ?? ''}`.trim());
}
