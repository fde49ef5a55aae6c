import { setTimeout as sleep } from 'node:timers/promises';
import type { Preflight } from '@drover/schemas/readiness';
import { within } from '../../host/chat/deadline';
import { missingMethods } from '../methods';
import { type Bench, demand, type Played, type Runtime } from './bench';

/** How long a turn runs before it is interrupted. */
const HEAD_START_MS = 200;
const CANCEL_TIMEOUT_MS = 5000;
const IDLE_TIMEOUT_MS = 10_000;
const LONG_PROMPT = 'Count from 1 to 2000, one number on each line, and use no tool.';

const describe = ({ outcome, message }: Played) => `ended as "${outcome}"${message ? `: ${message}` : '.'}`;

async function demandIdle({ process }: Runtime, when: string): Promise<void> {
  const deadline = performance.now() + IDLE_TIMEOUT_MS;
  let state = await process.call('state');
  for (; state !== 'idle' && performance.now() < deadline; await sleep(100))
    state = await process.call('state');
  demand(state === 'idle', `state() is still "${state}" 10 s ${when}.`);
}

export async function demandTurn(bench: Bench, runtime: Runtime, which: string): Promise<Played> {
  const played = await runtime.play(bench.options.conformance.prompt);
  demand(played.outcome === 'completed', `The ${which} turn ${describe(played)}`);
  await demandIdle(runtime, `after the ${which} turn`);
  return played;
}

export async function checkStart(bench: Bench): Promise<string> {
  const played = await (await bench.open()).play(bench.options.conformance.prompt);
  demand(played.outcome === 'completed', `The turn ${describe(played)}`);
  demand(played.said.trim(), 'The turn completed without saying anything.');
  return 'A turn completed, with an answer.';
}

/** Starts a turn, and resolves once it has been under way for a moment. */
async function underWay(bench: Bench, runtime: Runtime) {
  let isOver = false;
  let onTaken = () => {};
  const taken = new Promise<void>((resolve) => {
    onTaken = resolve;
  });
  const ending = runtime
    .play(bench.options.conformance.slowPrompt ?? LONG_PROMPT, { onTaken })
    .finally(() => {
      isOver = true;
    });
  await Promise.race([ending, taken.then(() => sleep(HEAD_START_MS))]);
  return { ending, isOver: () => isOver };
}

export async function checkState(bench: Bench): Promise<string> {
  const runtime = await bench.open();
  await demandIdle(runtime, 'after the factory returned');
  await demandTurn(bench, runtime, 'first');
  const turn = await underWay(bench, runtime);
  const state = await runtime.process.call('state');
  const wasOver = turn.isOver();
  await runtime.process.end();
  demand(wasOver || state !== 'idle', 'state() is "idle" in the middle of a turn.');
  return `Idle before and after a turn${wasOver ? '' : ', and not during one'}.`;
}

export async function checkCancel(bench: Bench): Promise<string> {
  if (bench.options.capabilities.cancel === 'unsupported') return 'Not claimed, so it is not offered.';
  const runtime = await bench.open();
  const turn = await underWay(bench, runtime);
  demand(!turn.isOver(), 'The turn ended too soon to be interrupted. Give conformance.slowPrompt.');
  await runtime.process.call('cancel');
  const played = await within(CANCEL_TIMEOUT_MS, turn.ending).catch(() => undefined);
  demand(played, 'The turn did not end within 5 s of the interrupt.');
  demand(played.outcome === 'cancelled', `The interrupted turn ${describe(played)}`);
  await demandIdle(runtime, 'after an interrupt');
  await demandTurn(bench, runtime, 'next');
  return 'The turn ended as cancelled, and the next completed.';
}

export async function checkRecovery(bench: Bench): Promise<string> {
  const { failingPrompt } = bench.options.conformance;
  const runtime = await bench.open();
  // No adapter is known to fail on anything else, so it gets what most would stumble over.
  const played = await runtime.play(failingPrompt ?? '');
  demand(failingPrompt === undefined || played.outcome === 'failed', `The failing turn ${describe(played)}`);
  await demandIdle(runtime, 'after a failure');
  await demandTurn(bench, runtime, 'next');
  return played.outcome === 'failed'
    ? 'A turn failed, and the next completed.'
    : 'It survived an empty message. Give conformance.failingPrompt to try a real failure.';
}

export async function checkCapabilities(
  bench: Bench,
  { models }: Pick<Preflight, 'models'>,
): Promise<string> {
  const { capabilities } = bench.options;
  const runtime = await bench.open();
  const missing = missingMethods(capabilities, runtime.methods);
  demand(missing.length === 0, `What the factory returned lacks ${missing.join(', ')}.`);
  demand(capabilities.start_turn !== 'unsupported', 'With start_turn unsupported, it cannot be launched.');
  if (capabilities.model_discovery === 'supported')
    demand(models.length > 0, 'It claims model_discovery, but its preflight lists no model.');
  if (capabilities.model_discovery === 'unsupported')
    demand(models.length === 0, 'Its preflight lists models, but it does not claim model_discovery.');
  const { healthy, message = '' } = await runtime.process.call('health');
  bench.errors.push(message);
  demand(healthy, `health() reports a fault: ${message}`);
  await demandTurn(bench, runtime, 'first');
  await demandTurn(bench, runtime, 'second');
  const { conversationId } = runtime;
  if (capabilities.session_persistence === 'supported')
    demand(conversationId, 'It claims session_persistence, but no result had a conversationId.');
  if (conversationId && capabilities.session_persistence !== 'unsupported') {
    await runtime.process.call('close');
    await runtime.process.end();
    const played = await (await bench.open()).play(bench.options.conformance.prompt, {
      resumed: { conversationId },
    });
    demand(played.outcome === 'completed', `In a new process, the resumed turn ${describe(played)}`);
  }
  return 'What it claims, it does.';
}
