// A small stand-in for a coding agent. Each submitted message is appended, as JSON, to received.jsonl in its folder.
//   work MS      is busy for that long
//   until FILE   is busy until that file exists
//   ask COMMAND  asks for permission, and appends "yes" or "no" to answers.txt
//   count N MS   prints the numbers 1 to N, pausing MS after each hundred
//   /model       opens a menu, without its title saying so
//   exit CODE    exits
// Variables give it the habits of real agents:
//   FAKE_STARTS_AFTER   a file that it waits for as it starts
//   FAKE_PUTS_BACK      an interrupted message returns to the input
//   FAKE_IGNORES_ENTER  how many presses of Enter do nothing
//   FAKE_NO_PASTE       it has no bracketed paste, and a newline submits
import { appendFileSync, existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** All that one input causes is written at once, so a busy machine cannot part an echo from what follows it. */
function print(text) {
  if (!process.stdout.writableCorked) {
    process.stdout.cork();
    process.nextTick(() => process.stdout.uncork());
  }
  process.stdout.write(text.replaceAll('\n', '\r\n'));
}

const setTitle = (title) => print(`\x1b]2;${title}\x07`);

let state = 'starting';
let line = '';
let pasting = false;
let answer;
let entersToIgnore = Number(process.env.FAKE_IGNORES_ENTER ?? 0);
let interrupt = new AbortController();

function prompt() {
  state = 'ready';
  print('\nagent> ');
  setTitle('ready');
}

async function until(file) {
  while (!existsSync(file)) await sleep(20);
}

/** Resolves to the key that was pressed. */
function menu(text) {
  state = 'asking';
  print(text);
  return new Promise((resolve) => {
    answer = resolve;
  });
}

async function ask(command) {
  const pressed = menu(`Run this command?\n  $ ${command}\n❯ 1. Yes\n  2. No`);
  setTitle('asking');
  const choice = (await pressed) === '2' ? 'no' : 'yes';
  appendFileSync('answers.txt', `${choice}\n`);
  print(`\r\x1b[3A\x1b[J${choice === 'yes' ? 'Ran' : 'Skipped'} ${command}`);
}

async function pickModel() {
  setTitle('ready');
  const pressed = await menu('Choose a model\n❯ 1. Small\n  2. Large');
  print(`\r\x1b[2A\x1b[JModel: ${pressed === '2' ? 'Large' : 'Small'}`);
}

async function handle(message) {
  appendFileSync('received.jsonl', `${JSON.stringify(message)}\n`);
  state = 'working';
  interrupt = new AbortController();
  setTitle('working');
  print('\n');
  const [verb, first, second] = message.split(' ');
  if (verb === 'exit') return process.nextTick(() => process.exit(Number(first)));
  if (verb === 'ask') await ask(message.slice(4));
  else if (verb === '/model') await pickModel();
  else if (verb === 'until') await until(first);
  else if (verb === 'work')
    await sleep(Number(first), undefined, interrupt).catch(() => print('Interrupted. '));
  else if (verb === 'count') {
    for (let number = 1; number <= Number(first); number++) {
      print(`#${number}\n`);
      if (number % 100 === 0) await sleep(Number(second));
    }
  } else print(`Received ${message.length} characters.`);
  prompt();
  if (interrupt.signal.aborted && process.env.FAKE_PUTS_BACK) {
    line = message;
    print(line);
  }
}

process.stdin.setRawMode(true).setEncoding('utf8');
process.stdin.on('data', (input) => {
  for (const [key] of input.matchAll(/\x1b\[20[01]~|[\s\S]/gu)) {
    if (key === '\x1b[200~' || key === '\x1b[201~') pasting = key === '\x1b[200~';
    else if (state === 'asking' && ['1', '2', '\r'].includes(key)) answer(key);
    else if (state === 'working' && key === '\x1b') interrupt.abort();
    else if (state !== 'ready') continue;
    else if (!pasting && (key === '\r' || (key === '\n' && process.env.FAKE_NO_PASTE))) {
      if (entersToIgnore-- > 0) continue;
      const message = line;
      line = '';
      void handle(message);
    } else if (key === '\x15') {
      line = '';
      print('\r\x1b[Kagent> ');
    } else {
      line += key;
      if (line.length < 2000) print(key);
    }
  }
});

await (process.env.FAKE_STARTS_AFTER ? until(process.env.FAKE_STARTS_AFTER) : sleep(100));
if (!process.env.FAKE_NO_PASTE) print('\x1b[?2004h');
print(`${['Fake agent', ...process.argv.slice(2)].join(' ')}\n`);
prompt();
