// Plays a script of [milliseconds, text] to its terminal, and notes when it wrote each frame.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

// Node's own raw mode would still turn a line feed into a new line.
execFileSync('stty', ['raw', '-echo'], { stdio: 'inherit' });
process.stdin.resume();

const started = performance.now();
const writtenAt = [];
for (const [at, text] of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
  const wait = started + at - performance.now();
  if (wait > 0) await sleep(wait);
  writtenAt.push(Date.now());
  process.stdout.write(text);
}
writeFileSync(`${process.env.DROVER_SESSION_ID}.json`, JSON.stringify(writtenAt));
process.exit(0);
