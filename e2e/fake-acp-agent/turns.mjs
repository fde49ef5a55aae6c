// What the agent does with a message, by its first word. Any other is answered "You said: TEXT".
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, closeSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { failure, request } from './wire.mjs';

const OPTIONS = [
  { optionId: 'always', name: 'Always allow', kind: 'allow_always' },
  { optionId: 'yes', name: 'Go ahead', kind: 'allow_once' },
  { optionId: 'no', name: 'Reject', kind: 'reject_once' },
];
const USAGE_KEYS = {
  input: 'inputTokens',
  output: 'outputTokens',
  cached: 'cachedReadTokens',
  written: 'cachedWriteTokens',
  reasoning: 'thoughtTokens',
  total: 'totalTokens',
};
const SOURCE =
  'export function total(prices) {\n  let sum = 0;\n  for (const price of prices) sum += price;\n  return sum;\n}\n';
const REPORT = [
  '## Rounded the total\n\n`total` now rounds to **whole cents**, so `0.1 + 0.2` gives `0.3`:\n',
  '```js\nreturn Math.round(sum * 100) / 100;\n```\n',
  '| Check | Result |\n|---|---|\n| Unit tests | 12 passed |\n| Lint | Clean |\n',
  '- No caller had to change.\n- Prices are still plain numbers.',
].join('\n');

const text = (words) => ({ type: 'text', text: words });
const output = (words) => [{ type: 'content', content: text(words) }];
const forever = () => new Promise(() => {});
const rounded = (path, oldText) => ({
  type: 'diff',
  path: resolve(path),
  oldText,
  newText: oldText.replace('return sum;', 'return Math.round(sum * 100) / 100;'),
});

export async function play(message, { sessionId, values, images, signal, update, reply }) {
  const say = (words, kind = 'message') =>
    update({ sessionUpdate: `agent_${kind}_chunk`, content: text(words) });
  const pause = (ms) => sleep(Number(ms), undefined, { signal });
  const plan = (done) =>
    update({
      sessionUpdate: 'plan',
      entries: ['Read the code', 'Round the total', 'Run the tests'].map((content, index) => ({
        content,
        priority: 'medium',
        status: index < done ? 'completed' : index === done ? 'in_progress' : 'pending',
      })),
    });
  let calls = 0;

  /** Resolves to whether it ran. Each answer is appended to answers.txt. */
  async function tool(call, { asks = false, result } = {}) {
    // The same ids in every turn, as some real agents have.
    const toolCallId = `call-${++calls}`;
    update({ sessionUpdate: 'tool_call', toolCallId, status: 'pending', ...call });
    if (asks && values.mode !== 'auto') {
      const params = { sessionId, toolCall: { toolCallId }, options: OPTIONS };
      const { outcome } = (await request('session/request_permission', params)).result;
      appendFileSync('answers.txt', `${outcome.optionId ?? outcome.outcome}\n`);
      if (!['yes', 'always'].includes(outcome.optionId)) return false;
    }
    update({ sessionUpdate: 'tool_call_update', toolCallId, status: 'in_progress' });
    update({
      sessionUpdate: 'tool_call_update',
      toolCallId,
      status: 'completed',
      content: result && output(result),
    });
    return true;
  }
  const run = (command, options) => tool({ kind: 'execute', title: command, rawInput: { command } }, options);

  const turns = {
    /** say TEXT: answers with just that. */
    say: () => say(message.slice('say '.length)),
    /** work MS: is busy, and silent, for that long. */
    work: (ms) => pause(ms).then(() => say('Done.')),
    /** until FILE: is busy until that file exists. */
    async until(file) {
      say('Waiting.');
      while (!existsSync(file)) await pause(20);
    },
    /** count N MS: streams the numbers 1 to N, pausing MS after each hundred. */
    async count(last, ms = 0) {
      for (let number = 1; number <= Number(last); number++) {
        say(`${number} `);
        if (number % 100 === 0) await pause(ms);
      }
    },
    /** ask COMMAND: asks permission to run it. Several, with " | " between, are asked at once. */
    async ask(...words) {
      const commands = words.join(' ').split(' | ');
      const ran = await Promise.all(commands.map((command) => run(command, { asks: true, result: 'ok' })));
      if (!signal.aborted) say(ran.every(Boolean) ? 'It ran.' : 'It did not run.');
    },
    /** edit FILE: asks permission for a diff, and then writes the file. */
    async edit(path = 'total.js') {
      const diff = rounded(path, existsSync(path) ? readFileSync(path, 'utf8') : SOURCE);
      const isAllowed = await tool({ kind: 'edit', title: `Edit ${path}`, content: [diff] }, { asks: true });
      if (isAllowed) writeFileSync(path, diff.newText);
      if (!signal.aborted) say(isAllowed ? 'Edited.' : 'Left as it was.');
    },
    /** propose: asks to go ahead with a plan, and says no more of it until it is interrupted. */
    async propose() {
      const toolCall = {
        toolCallId: 'plan',
        kind: 'switch_mode',
        title: 'Ready to code?',
        content: output('1. Round the total'),
      };
      await request('session/request_permission', { sessionId, toolCall, options: OPTIONS });
      if (!signal.aborted) await once(signal, 'abort');
    },
    /** demo MS: a whole turn with a thought, a plan, tool calls, a diff and Markdown, pausing MS between words. */
    async demo(ms = 0) {
      say('The sum is a float, ', 'thought');
      say('so it needs rounding at the end.', 'thought');
      plan(0);
      say('I will read the code first.');
      await tool(
        { kind: 'read', title: 'Read total.js', rawInput: { path: 'total.js' } },
        { result: SOURCE },
      );
      plan(1);
      await tool({ kind: 'edit', title: 'Edit total.js', content: [rounded('total.js', SOURCE)] });
      plan(2);
      await run('npm test', { result: 'Tests  \x1b[32m12 passed\x1b[0m (12)' });
      plan(3);
      for (const word of REPORT.split(/(?<= )/)) await pause(ms).then(() => say(word));
    },
    /** status: says its mode, model and effort, and what images it was given. */
    status: () =>
      say([...Object.values(values), ...images.map((each) => `${each.mimeType}:${each.data}`)].join(' ')),
    /**
     * usage KEY=VALUE…: reports what the turn used, in tokens: input, output, cached, written, reasoning, total.
     * `cost` is the conversation's so far, in `currency` or USD. `model` changes the model first.
     * With `via=chunk`, the tokens are in an update's `_meta.usage`.
     */
    usage(...pairs) {
      const {
        model,
        cost,
        currency = 'USD',
        via,
        ...tokens
      } = Object.fromEntries(pairs.map((pair) => pair.split('=')));
      const usage = Object.fromEntries(
        Object.entries(tokens).map(([key, count]) => [USAGE_KEYS[key], Number(count)]),
      );
      if (model) reply.useModel(model);
      if (cost)
        update({
          sessionUpdate: 'usage_update',
          used: 1,
          size: 1000,
          cost: { amount: Number(cost), currency },
        });
      if (via === 'chunk')
        update({ sessionUpdate: 'agent_message_chunk', content: text(''), _meta: { usage } });
      else reply.usage = usage;
      say('Counted.');
    },
    /** mode ID: changes its own mode. */
    mode(id) {
      values.mode = id;
      update({ sessionUpdate: 'current_mode_update', currentModeId: id });
    },
    /** read FILE: asks the client for it, and says the code of the error. */
    read: async (path) => say(String((await request('fs/read_text_file', { sessionId, path })).error?.code)),
    /** stop REASON: ends the turn with that reason. */
    stop: (reason) => reason,
    /** fail: answers with an error. */
    fail: () => Promise.reject(failure(-32603, 'Internal error', { details: 'The model is overloaded' })),
    /** stray: prints outside the protocol. */
    stray() {
      console.error(`warning: the key ${process.env.FAKE_API_KEY} is about to expire`);
      process.stdout.write('Update available!\n{"level":"info"}\n[1,2]\nnull\n{broken\nLoading...');
      say('Still here.');
      update({ sessionUpdate: 'from_the_future' });
    },
    /** huge: sends one line with no end. */
    async huge() {
      process.stdout.write('{"jsonrpc":"2.0","method":"');
      for (;;) if (!process.stdout.write('x'.repeat(1 << 20))) await once(process.stdout, 'drain');
    },
    /** deaf: never ends the turn, whatever it is told. */
    deaf() {
      say('Not listening.');
      return forever();
    },
    /** mute: closes its output and runs on. */
    mute() {
      closeSync(1);
      return forever();
    },
    /** child: starts a detached process that holds its pipes, and writes child.pid. */
    child() {
      const { pid } = spawn('sleep', ['600'], { detached: true, stdio: ['ignore', 'inherit', 'inherit'] });
      writeFileSync('child.pid', String(pid));
    },
    /** exit CODE: exits in the middle of the turn. */
    exit(code) {
      console.error('Out of cheese');
      process.exit(Number(code));
    },
  };
  const [first, ...rest] = message.trim().split(' ');
  const result = await (Object.hasOwn(turns, first) ? turns[first](...rest) : say(`You said: ${message}`));
  return first === 'stop' ? result : undefined;
}
