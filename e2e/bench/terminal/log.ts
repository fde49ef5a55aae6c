import { writeFileSync } from 'node:fs';

const LEVELS = [
  '\x1b[32mINFO\x1b[0m ',
  '\x1b[34mDEBUG\x1b[0m',
  '\x1b[1;33mWARN\x1b[0m ',
  '\x1b[1;31mERROR\x1b[0m',
];
const WORDS = 'request handled cache miss retrying worker queue flushed module compiled for in user'.split(
  ' ',
);

/** A build's or a server's log: three colours and about 100 bytes to a line, and a tick on every tenth. */
function line(number: number): string {
  const time = new Date(number * 7).toISOString();
  const words = Array.from(
    { length: 3 + (number % 5) },
    (_, at) => WORDS[(number * 7 + at * at) % WORDS.length],
  );
  const source = `\x1b[38;5;${16 + (number % 200)}mjob-${number}\x1b[0m`;
  return `\x1b[2m${time}\x1b[0m ${LEVELS[number % 4]} ${source} ${words.join(' ')}${number % 10 ? '' : ' ✓'}`;
}

/** Returns its lines. */
export function writeLog(path: string, bytes: number): string[] {
  const lines: string[] = [];
  for (let length = 0; length < bytes; length += Buffer.byteLength(lines.at(-1)) + 1)
    lines.push(line(lines.length));
  writeFileSync(path, `${lines.join('\n')}\n`);
  return lines;
}
