import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '../support/fixtures';
import { TestMachine } from '../support/machine';
import { isAlive } from '../support/programs';
import { sharedToken } from '../support/sockets';
import { prepareAgentHome } from './support/home';
import { SCRIPT, startMockModel } from './support/mock-model';
import { profileOf } from './support/profile';
import { tapWire } from './support/reported';
import { answeredWithNoDaemon, expectUsage, withNoRelay } from './support/usage';

/**
 * `model` is chosen at launch, and `next` while it runs, where the agent lists a second one that the mock can play.
 * `lax` is an option and a value with which it stops asking. `slash` is a command that it answers by itself.
 * `withheld` is a tool that its provider turns off, since it cannot work over ACP.
 */
const AGENTS = [
  {
    type: 'claude-acp',
    program: 'claude-agent-acp',
    cli: 'claude-cli',
    model: 'sonnet',
    next: 'haiku',
    lax: ['mode', 'acceptEdits'],
    slash: ['/context', 'Context Usage'],
  },
  {
    type: 'codex-acp',
    program: 'codex-acp',
    cli: 'codex-cli',
    model: 'gpt-5.5',
    lax: ['mode', 'agent-full-access'],
    slash: ['/status', 'read-only'],
  },
  {
    type: 'gemini-acp',
    program: 'gemini',
    cli: 'gemini-cli',
    model: 'gemini-3-flash-preview',
    next: 'gemini-2.5-pro',
    lax: ['mode', 'yolo'],
    slash: ['/about', 'Gemini CLI Info'],
  },
  {
    type: 'opencode-acp',
    program: 'opencode',
    cli: 'opencode',
    model: 'anthropic/other-model',
    next: 'anthropic/mock-model',
    withheld: 'task',
  },
  {
    type: 'qwen-acp',
    program: 'qwen',
    cli: 'qwen-cli',
    model: 'other-model',
    lax: ['mode', 'yolo'],
    slash: ['/status', 'Qwen Code v'],
    withheld: 'ask_user_question',
  },
  {
    type: 'copilot-acp',
    program: 'copilot',
    cli: 'copilot-cli',
    model: 'other-model',
    lax: ['allow_all', 'on'],
    slash: ['/usage', 'Session Usage'],
  },
];
const APPROVE = /^(?:yes|yes, proceed|allow|allow once)$/i;
const DENY = /^(?:no|reject|deny)\b/i;
const COMMAND = 'touch proof.txt && expr 6 + 4236';
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** Sets up a machine whose one agent talks to a mock model of its own. */
const test = base.extend({
  setUp: async ({ folder: dir, relay }, use, testInfo) => {
    let mock;
    let machine;
    await use(async ({ type, cli, program }, signedIn = true) => {
      const profile = profileOf(cli);
      // The protocol says when a turn is under way, so the model need not take its time.
      mock = await startMockModel(profile, 0);
      const workDir = join(dir, 'project');
      const env = prepareAgentHome({
        profile,
        home: join(dir, 'home'),
        workDir,
        mockUrl: mock.url,
        signedIn,
      });
      machine = new TestMachine(type, dir, env);
      const reported = tapWire(machine, program);
      if (signedIn) await machine.enrol(relay.url, await sharedToken(relay));
      // Or the launch would be refused before the agent could say so itself.
      else await machine.json('config', 'set', `machineProviders.${type}.skipSignInCheck`, 'true');
      await machine.startDaemon();
      await machine.json('provider', 'enable', type);
      return { profile, mock, machine, reported };
    });
    for (const { id } of testInfo.status === testInfo.expectedStatus
      ? []
      : await machine.json('session', 'list')) {
      for (const command of ['show', 'screen', 'transcript'])
        await testInfo.attach(command, {
          body: (await machine.cli(['session', command, id])).stdout.slice(-3000),
        });
    }
    await machine?.dispose();
    await mock?.stop();
  },
});

test.describe.configure({ mode: 'parallel' });

for (const agent of AGENTS) {
  test(`${agent.type}: prompt, approve, deny, interrupt, resume, model choice and usage`, async ({
    setUp,
    relay,
  }) => {
    const { profile, mock, machine, reported } = await setUp(agent);
    const { createFile, plain, slow } = SCRIPT;
    const unwanted = join(machine.workDir, 'unwanted.txt');
    mock.onPrompt(createFile.prompt, profile.shell(COMMAND), createFile.answer);
    mock.onPrompt('Please write the unwanted file', profile.write(unwanted, 'One stray sheep\n'));
    const flags = ['--model', agent.model, '--prompt', createFile.prompt];
    const { id } = await machine.json('session', 'start', agent.type, ...flags);
    const session = (command, ...args) => machine.json('session', command, id, ...args);
    const answer = (dialog, label) =>
      session('answer', dialog.options.find((option) => label.test(option.label)).id, '--dialog', dialog.id);
    const lastRequest = () => mock.requests.at(-1);
    const textAfter = async (count) =>
      (await session('transcript'))
        .slice(count)
        .map(({ text }) => text)
        .join('');
    const expectCounted = () => expectUsage({ machine, sessionId: id, reported, relay });
    const named = (model) => model.split('/').at(-1);

    await test.step('approve a command', async () => {
      const { dialog } = await machine.waitFor(id, 'approval');
      expect(dialog).toMatchObject({ kind: 'permission', excerpt: expect.stringContaining(COMMAND) });
      expect(existsSync(join(machine.workDir, createFile.file))).toBe(false);
      await answer(dialog, APPROVE);
      const { commands } = await machine.waitFor(id, 'idle');
      expect(commands.length).toBeGreaterThan(0);
      expect(existsSync(join(machine.workDir, createFile.file))).toBe(true);
      expect(lastRequest().model).toContain(named(agent.model));
      if (agent.withheld) expect(lastRequest().tools).not.toContain(agent.withheld);
      const { slices } = await expectCounted();
      expect(slices[0].model).toBe(lastRequest().model);
    });

    await test.step('deny an edit, which is asked for while the daemon is dead', async () => {
      await answeredWithNoDaemon(machine, mock, () => session('send', 'Please write the unwanted file'));
      const { dialog } = await machine.waitFor(id, 'approval');
      expect(dialog).toMatchObject({
        excerptIsDiff: true,
        excerpt: expect.stringContaining('+One stray sheep'),
      });
      await answer(dialog, DENY);
      await machine.waitFor(id, 'idle');
      expect(existsSync(unwanted)).toBe(false);
      await expectCounted();
    });

    await test.step('interrupt', async () => {
      if (agent.next) await session('set', 'model', agent.next);
      await session('send', slow.prompt);
      await expect
        .poll(() => session('show'))
        .toMatchObject({
          status: 'generating',
          lastLine: expect.stringContaining('One more sheep'),
        });
      await session('cancel');
      await machine.waitFor(id, 'idle');
      expect(lastRequest().model).toContain(named(agent.next ?? agent.model));
    });

    if (agent.lax) await session('set', ...agent.lax);
    expect(isAlive((await session('stop')).pid)).toBe(false);
    const before = await session('transcript');
    expect(before).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ role: 'tool', status: 'done', output: expect.stringContaining('4242') }),
        expect.objectContaining({ role: 'assistant', text: expect.stringContaining(createFile.answer) }),
        expect.objectContaining({ role: 'tool', status: 'failed' }),
        expect.objectContaining({ role: 'system', text: 'Interrupted.' }),
      ]),
    );

    await test.step('resume, and send an image while the relay is dead', async () => {
      const { totals } = await expectCounted();
      await session('resume');
      writeFileSync(join(machine.workDir, 'pixel.png'), PIXEL, 'base64');
      await machine.waitFor(id, 'idle');
      await withNoRelay(relay, async () => {
        await session('send', plain.prompt, '--image', 'pixel.png');
        await machine.waitFor(id, 'idle');
      });
      expect(reported().outputTokens).toBeGreaterThan(totals.outputTokens);
      expect(JSON.stringify(lastRequest().messages)).toContain(createFile.answer);
      expect(lastRequest().model).toContain(named(agent.next ?? agent.model));
      expect((await session('transcript')).slice(0, before.length + 1)).toMatchObject([
        ...before,
        { role: 'user', text: plain.prompt, images: [expect.stringMatching(/\.png$/)] },
      ]);
      await expect.poll(() => textAfter(before.length)).toContain(plain.answer);
      expect(await textAfter(before.length)).not.toContain(createFile.answer);
    });

    await test.step('asks again, whatever mode it was left in', async () => {
      await session('send', SCRIPT.unwantedFile.prompt);
      await machine.waitFor(id, 'approval');
      await session('cancel');
      expect((await machine.waitFor(id, 'idle')).closedDialogs.at(-1).outcome).toBe('withdrawn');
      expect(existsSync(unwanted)).toBe(false);
    });

    await test.step('slash command', async () => {
      if (!agent.slash) return;
      const [command, reply] = agent.slash;
      await session('send', command);
      await expect.poll(() => textAfter(before.length)).toContain(reply);
    });

    await expectCounted();
  });
}

// One refuses only a prompt, so it is idle after a new try. The other refuses to open a conversation.
for (const [agent, statusAfter] of [
  [AGENTS[0], 'idle'],
  [AGENTS[1], 'approval'],
] as const) {
  test(`${agent.type}: signed out, it says so`, async ({ setUp }) => {
    const { machine } = await setUp(agent, false);
    const { id } = await machine.json('session', 'start', agent.type, '--prompt', SCRIPT.plain.prompt);
    const { dialog } = await machine.waitFor(id, 'approval');
    expect(dialog).toMatchObject({ kind: 'sign-in', excerpt: expect.stringContaining(' login"') });
    await machine.json('session', 'answer', id, 'try-again', '--dialog', dialog.id);
    expect(await machine.waitFor(id, 'idle,approval')).toMatchObject({
      status: statusAfter,
      closedDialogs: [{ id: dialog.id, outcome: 'answered' }],
    });
  });
}
