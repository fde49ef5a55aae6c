// An agent that keeps its conversations in ~/ID.jsonl, and answers each line with its own pid.
//   --new ID, --resume ID  name the conversation
//   /clear                 starts another
//   DIARY_HABIT            "open" holds each file open, and "pid" names the conversation in PID.json
// A turn does not end while the file PID.hold is in its folder.
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const { HOME, DIARY_HABIT } = process.env;
const held = new Map();
let id;

function begin(next = randomUUID()) {
  id = next;
  if (DIARY_HABIT === 'pid') writeFileSync(`${HOME}/${process.pid}.json`, JSON.stringify({ id }));
}

function record(role, text) {
  const path = `${HOME}/${id}.jsonl`;
  if (DIARY_HABIT === 'open' && !held.has(path)) held.set(path, openSync(path, 'a'));
  appendFileSync(
    held.get(path) ?? path,
    `${JSON.stringify({ role, text, at: Date.now(), cwd: process.cwd() })}\n`,
  );
}

const setTitle = (title) => process.stdout.write(`\x1b]2;${title}\x07${title}\n`);

begin(process.argv[3]);
setTitle('ready');
for await (const line of createInterface({ input: process.stdin })) {
  setTitle('working');
  if (line === '/clear') begin();
  else record('user', line);
  await sleep(line.startsWith('slowly') ? 1500 : 200);
  while (existsSync(`${process.pid}.hold`)) await sleep(20);
  if (line !== '/clear') record('assistant', `pid ${process.pid}`);
  setTitle('ready');
}
