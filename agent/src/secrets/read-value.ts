import { createInterface } from 'node:readline';
import { DroverError } from '@drover/schemas/errors';

const MAX_VALUE_BYTES = 64 * 1024;

const refused = (message: string) => new DroverError('INVALID_INPUT', `${message} Nothing was saved.`);
const tooLong = () => refused(`A secret can be ${MAX_VALUE_BYTES / 1024} KiB at most.`);
const notText = () => refused('The value is not UTF-8 text. Save it as UTF-8, or encode it as Base64.');

async function readPiped(): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    length += chunk.length;
    if (length > MAX_VALUE_BYTES) throw tooLong();
    chunks.push(chunk);
  }
  try {
    // The decoder drops a byte order mark.
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw notText();
  }
}

/** With no output stream, readline puts the terminal in raw mode and echoes nothing. */
async function readTyped(prompt: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  const lines: string[] = [];
  reader.on('line', (line) => {
    lines.push(line);
    // The rest of a paste arrives in the same read.
    setImmediate(() => reader.close());
  });
  await new Promise((closed) => reader.once('close', closed));
  process.stderr.write('\n');
  if (lines.length > 0 && [...lines.slice(1), reader.line].some(Boolean)) {
    throw refused('That was more than one line. Pipe such a value in: drover secret set REF < FILE.');
  }
  return lines[0] ?? '';
}

/** A secret's value, from standard input or a hidden prompt, without the line end that follows it. */
export async function readValue(ref: string): Promise<string> {
  const text = process.stdin.isTTY ? await readTyped(`Value for ${ref} (hidden): `) : await readPiped();
  const value = text.replace(/(?<![\r\n])[\r\n]+$/, '');
  if (value.trim() === '') throw refused('No value was given. Type it at the prompt, or pipe it in.');
  if (value.includes('\0')) throw notText();
  if (Buffer.byteLength(value) > MAX_VALUE_BYTES) throw tooLong();
  return value;
}
