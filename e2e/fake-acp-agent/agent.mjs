#!/usr/bin/env node
// A scripted ACP agent. turns.mjs lists the messages that it acts on. In its folder it appends each message's text,
// as JSON, to received.jsonl, and every line that it reads to wire.jsonl.
// Words in the file quirks.txt there change how it starts:
//   signed-out          refuses to open a conversation until it is signed in, or the file "signed-in" exists
//   expired             likewise refuses each prompt
//   hang, crash         prints a sign-in prompt and waits, or prints an error and exits
//   future              claims a later version of the protocol
//   legacy              offers `modes` and `models` instead of `configOptions`
//   plain               offers no option, image or load
//   stuck-mode          says yes to a change of mode, and keeps the old one
//   late-replay         replays a loaded conversation after it has answered the load
//   stubborn            outlives its input and SIGTERM
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { play } from './turns.mjs';
import { failure, send, serve } from './wire.mjs';

if (process.argv.includes('--version')) {
  console.log('1.0.0');
  process.exit(0);
}

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const has = (quirk) => read('quirks.txt').split(/\s+/).includes(quirk);
let isSignedIn = existsSync('signed-in');
let sessionId;
let interrupt = new AbortController();

const values = { mode: 'auto', model: 'small', effort: 'low' };
const CHOICES = {
  mode: { auto: 'Act without asking', ask: 'Ask first', plan: 'Plan only' },
  model: { small: 'Small model', large: 'Large model' },
  effort: { low: 'Low', high: 'High' },
};
const choices = (id, key) => Object.entries(CHOICES[id]).map(([value, name]) => ({ [key]: value, name }));
const configOptions = () =>
  Object.entries({ mode: 'Mode', model: 'Model', effort: 'Effort' }).map(([id, name]) => ({
    id,
    name,
    type: 'select',
    category: id === 'effort' ? 'thought_level' : id,
    currentValue: values[id],
    options: choices(id, 'value'),
  }));

const notify = (update) => send({ method: 'session/update', params: { sessionId, update } });
const remember = (update) => appendFileSync(`${sessionId}.history`, `${JSON.stringify(update)}\n`);

function requireSignIn(quirk) {
  if (has(quirk) && !isSignedIn) throw failure(-32000, 'Authentication required');
}

function open(id) {
  requireSignIn('signed-out');
  sessionId = id;
  notify({
    sessionUpdate: 'available_commands_update',
    availableCommands: [
      { name: 'review', description: 'Review the changes', input: { hint: 'what to look for' } },
      { name: 'compact', description: 'Shorten the conversation' },
    ],
  });
  if (has('plain')) return {};
  if (!has('legacy')) return { configOptions: configOptions() };
  return {
    modes: { currentModeId: values.mode, availableModes: choices('mode', 'id') },
    models: { currentModelId: values.model, availableModels: choices('model', 'modelId') },
  };
}

function set(id, value) {
  if (!CHOICES[id]?.[value]) throw failure(-32602, 'Invalid params', { details: `No ${id} "${value}"` });
  if (id !== 'mode' || !has('stuck-mode')) values[id] = value;
}

const handlers = {
  initialize: () => ({
    protocolVersion: has('future') ? 99 : 1,
    agentCapabilities: has('plain') ? {} : { loadSession: true, promptCapabilities: { image: true } },
    authMethods: [{ id: 'browser', name: 'Sign in with a browser' }],
  }),
  authenticate() {
    isSignedIn = true;
  },
  'session/new'() {
    const id = randomUUID();
    return { sessionId: id, ...open(id) };
  },
  'session/load'({ sessionId: id }) {
    if (!existsSync(`${id}.history`)) throw failure(-32002, 'Resource not found');
    const offer = open(id);
    const replay = () => {
      for (const line of read(`${id}.history`).trim().split('\n')) notify(JSON.parse(line));
    };
    if (has('late-replay')) setImmediate(replay);
    else replay();
    return offer;
  },
  'session/set_mode': ({ modeId }) => set('mode', modeId),
  'session/set_model': ({ modelId }) => set('model', modelId),
  'session/set_config_option'({ configId, value }) {
    if (has('plain') || has('legacy')) throw failure(-32601, 'Method not found');
    set(configId, value);
    return { configOptions: configOptions() };
  },
  'session/cancel': () => interrupt.abort(),
  async 'session/prompt'({ prompt }) {
    requireSignIn('expired');
    const { text } = prompt.find(({ type }) => type === 'text');
    appendFileSync('received.jsonl', `${JSON.stringify(text)}\n`);
    remember({ sessionUpdate: 'user_message_chunk', content: { type: 'text', text } });
    interrupt = new AbortController();
    const { signal } = interrupt;
    const update = (each) => {
      remember(each);
      notify(each);
    };
    const images = prompt.filter(({ type }) => type === 'image');
    const reply = {
      useModel(model) {
        values.model = model;
        notify({ sessionUpdate: 'config_option_update', configOptions: configOptions() });
      },
    };
    const stopReason = await play(text, { sessionId, values, images, signal, update, reply }).catch(
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
    return { stopReason: signal.aborted ? 'cancelled' : (stopReason ?? 'end_turn'), usage: reply.usage };
  },
};

writeFileSync('agent.pid', String(process.pid));
if (has('stubborn') || has('hang')) setInterval(() => {}, 1000);
if (has('stubborn')) for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => {});
if (has('crash')) {
  console.error('Error: the settings file is not valid');
  process.exitCode = 3;
} else if (has('hang')) {
  process.stdout.write('\x1b[1mOpen the sign-in page.\x1b[0m\nPaste your code: ');
} else {
  serve(handlers).on('close', () => has('stubborn') || process.exit(0));
}
