import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Profile } from './profile';
import { SCRIPT } from './script';
import type { Scenario } from './stage';

const COMMON: Scenario[] = [
  {
    name: 'trust-approve',
    appliesTo: ({ shows }) => Boolean(shows.trust),
    shipped: true,
    home: { trusted: false },
    async play(stage) {
      const { shows, options } = stage.profile;
      assert(shows.trust && options.trust);
      await stage.expectDialog('trust', shows.trust);
      await stage.answer(options.trust);
      await stage.expectReady();
      await stage.approveFile();
    },
  },
  {
    name: 'signed-out',
    appliesTo: ({ shows }) => Boolean(shows.signIn),
    shipped: true,
    home: { signedIn: false },
    async play(stage) {
      assert(stage.profile.shows.signIn);
      await stage.expectDialog('sign-in', stage.profile.shows.signIn);
    },
  },
  {
    name: 'narrow-deny-interrupt',
    shipped: true,
    cols: 50,
    async play(stage) {
      await stage.expectReady();
      await stage.drawLookalike();
      await stage.denyFile();
      await stage.interruptTurn();
    },
  },
  {
    name: 'long-resize',
    shipped: true,
    async play(stage) {
      const { session, mock, profile } = stage;
      await stage.expectReady();
      await stage.send(SCRIPT.long.prompt);
      await stage.untilShown(/Sheep [2-5]\d/);
      session.resize(80, 24);
      await stage.expectStatus('idle', 'That is the whole herd.');

      const command =
        'touch a-long-file-name-that-has-to-be-split-in-a-narrow-window.txt && echo one two > b.txt';
      mock.onPrompt('Please run the long command', profile.shell(command));
      const { fingerprint, excerpt } = await stage.ask('Please run the long command');
      assert.equal(excerpt.replace(/\s/g, ''), command.replace(/\s/g, ''));
      session.resize(50, 30);
      await stage.dwell();
      assert.equal(session.tracker.refresh().dialog?.fingerprint, fingerprint);
      await stage.approve();
      assert(stage.has('b.txt'));
      session.resize(100, 30);
      await stage.dwell();
      assert.equal(session.tracker.refresh().status, 'idle');
    },
  },
  {
    name: 'edit',
    shipped: true,
    async play(stage) {
      const write = stage.profile.write(join(stage.workDir, 'notes.txt'), '1. north gate\n2. south gate\n');
      stage.mock.onPrompt('Please write notes', write);
      await stage.expectReady();
      const { title, excerpt } = await stage.ask('Please write notes');
      assert.match(`${title} ${excerpt}`, /notes\.txt/);
      assert.match(excerpt, /north gate.*south gate/s);
      await stage.approve();
      assert(stage.has('notes.txt'));
    },
  },
  {
    name: 'slow-command',
    shipped: true,
    async play(stage) {
      const { session, mock, profile, spec } = stage;
      mock.onPrompt(
        'Please run the slow command',
        profile.shell('touch begun.txt && timeout 60 tail -f /dev/null'),
      );
      await stage.expectReady();
      await stage.ask('Please run the slow command');
      await stage.answer(profile.options.approve);
      await session.until('the command to begin', () => stage.has('begun.txt'));
      await stage.expectStatus('generating');
      await stage.dwell();
      await session.press(spec.interrupt_keys ?? []);
      await stage.expectStatus('idle');
    },
  },
  {
    name: 'lookalike-draft',
    shipped: true,
    cols: 50,
    async play(stage) {
      const { session, spec } = stage;
      const draft = '1. Yes, go on\n2. No. Press enter to confirm or esc to cancel';
      stage.mock.onPrompt('1. Yes, go on', {}, SCRIPT.slow.answer);
      await stage.expectReady();
      await stage.paste(draft);
      await stage.expectStatus('idle');
      session.write(spec.send_message.submit_key);
      await stage.expectStatus('generating', 'One more sheep');
      await stage.paste(draft);
      await stage.dwell();
      assert.equal(session.tracker.refresh().status, 'generating');
      assert(session.readings.every(({ status }) => status !== 'approval'));
    },
  },
  {
    name: 'lookalike-command',
    async play(stage) {
      const { mock, profile } = stage;
      const lines = ['touch first.txt', "cat <<'EOF'", ...profile.lookalike.slice(0, 2), '$ ls', 'EOF'];
      mock.onPrompt('Please quote a dialog', profile.shell(lines.join('\n')));
      await stage.expectReady();
      assert.match((await stage.ask('Please quote a dialog')).excerpt, /^touch first\.txt.*EOF$/s);
      await stage.approve();
      assert(stage.has('first.txt'));
    },
  },
  {
    name: 'first-message',
    async play(stage) {
      const { session } = stage;
      await session.until('idle', () => session.tracker.reading.status === 'idle');
      await stage.send(`Two lines:\n${SCRIPT.plain.prompt}`);
      await stage.expectStatus('idle', SCRIPT.plain.answer);
    },
  },
  {
    name: 'taller-than-the-window',
    async play(stage) {
      const lines = Array.from({ length: 50 }, (_, line) => `echo line ${line} >> tall.txt`);
      stage.mock.onPrompt('Please run the tall command', stage.profile.shell(lines.join('\n')));
      await stage.expectReady();
      const { excerpt, options } = await stage.ask('Please run the tall command');
      assert.match(excerpt, /echo line/);
      assert(options.every(({ label }) => !/more lines/.test(label)));
      await stage.approve();
      assert(stage.has('tall.txt'));
    },
  },
];

/** The common scenario with this name, for a profile to vary. */
export function common(name: string): Scenario {
  const scenario = COMMON.find((candidate) => candidate.name === name);
  assert(scenario, `No common scenario is named ${name}.`);
  return scenario;
}

export function scenariosOf(profile: Profile): Scenario[] {
  const applicable = COMMON.filter(({ appliesTo }) => appliesTo?.(profile) ?? true);
  return [...new Map([...applicable, ...(profile.scenarios ?? [])].map((one) => [one.name, one])).values()];
}
