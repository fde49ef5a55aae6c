import { join } from 'node:path';
import { expect as baseExpect, test } from '@playwright/test';
import type { TestMachine } from '../../support/machine';
import type { MockModel } from './mock-model';
import type { Profile } from './profile';
import type { Figures } from './reported';
import { expectUsage } from './usage';

const [HELLO, WRITE, RUN, AFRESH, GO_ON] = ['wave', 'write notes', 'add up', 'start afresh', 'carry on'].map(
  (what) => `Please ${what}`,
);
const answerTo = (prompt: string) => `You said: ${prompt.toLowerCase()}.`;

const expect = baseExpect.configure({ timeout: 90_000 });

interface Copies {
  profile: Profile;
  mock: MockModel;
  workDir: string;
  /** It has no daemon yet. */
  machine: TestMachine;
  /** A copy that another machine runs, with the same agent home and folder. */
  outsider: { machine: TestMachine; id: string };
  /** What the agent says was used by the conversations that hold any of the prompts. */
  reportedFor(...prompts: string[]): Figures;
}

/** Starts two more copies of an agent in one folder, and expects each to keep its own chat and usage. */
export async function playCopies({ profile, mock, workDir, machine, outsider, reportedFor }: Copies) {
  mock.onPrompt(WRITE, profile.write(join(workDir, 'notes.txt'), 'north gate\n'), answerTo(WRITE));
  mock.onPrompt(RUN, profile.shell('touch sum.txt && expr 4000 + 321'), answerTo(RUN));
  for (const prompt of [HELLO, AFRESH, GO_ON]) mock.onPrompt(prompt, {}, answerTo(prompt));

  const entries = (id: string) => machine.json('session', 'transcript', id).catch(() => []);
  /** Some agents record a slash command, and some do not. */
  const expectTurns = (id: string, ...prompts: string[]) =>
    expect
      .poll(async () =>
        (await entries(id)).flatMap(({ role, text }) =>
          ['user', 'assistant'].includes(role) && !text.startsWith('/') ? text : [],
        ),
      )
      .toEqual(prompts.flatMap((prompt) => [prompt, answerTo(prompt)]));
  const send = (id: string, text: string) => machine.json('session', 'send', id, text);
  async function approve(id: string, prompt: string) {
    await send(id, prompt);
    await expect(async () => {
      const { dialog } = await machine.waitFor(id, 'approval');
      const option = dialog.options.find(({ label }) => profile.options.approve.test(label));
      expect(option, JSON.stringify(dialog)).toBeDefined();
      await machine.json('session', 'answer', id, option.id, '--dialog', dialog.id);
    }).toPass({ timeout: 120_000 });
  }

  async function outsiderSays(prompt: string) {
    await outsider.machine.json('session', 'send', outsider.id, prompt);
    await expect.poll(() => outsider.machine.screen(outsider.id)).toContain(answerTo(prompt));
  }

  await machine.startDaemon();
  await machine.json('provider', 'enable', profile.type);
  const start = async () => (await machine.startSession(profile.type, '--cwd', workDir)).id;
  const [first, second] = await Promise.all([start(), start()]);

  await test.step('all get the same prompt at once, the first for two of them, and then each session its own', async () => {
    await Promise.all([send(first, HELLO), send(second, HELLO), outsiderSays(HELLO)]);
    await Promise.all([approve(first, WRITE), approve(second, RUN)]);
    await expectTurns(first, HELLO, WRITE);
    await expectTurns(second, HELLO, RUN);
  });

  await test.step('a tool call has its result, and an edit its diff', async () => {
    const toolsOf = async (id: string) => (await entries(id)).filter(({ role }) => role === 'tool');
    expect(await toolsOf(first)).toMatchObject([
      {
        status: 'done',
        diffs: [
          {
            path: expect.stringMatching(/notes\.txt$/),
            patch: expect.stringMatching(/^@@.*\n\+north gate\n/),
          },
        ],
      },
    ]);
    expect(await toolsOf(second)).toMatchObject([
      {
        status: 'done',
        title: 'touch sum.txt && expr 4000 + 321',
        output: expect.stringContaining('4321'),
      },
    ]);
  });

  await test.step('the chat follows /clear', async () => {
    await send(first, '/clear');
    await expect.poll(() => machine.screen(first)).not.toContain(answerTo(WRITE));
    await send(first, AFRESH);
    await expectTurns(first, AFRESH);
  });

  await test.step('an ended session is read, and resumes its own conversation and not the latest', async () => {
    await machine.json('session', 'stop', first);
    await outsiderSays(GO_ON);
    await expectTurns(first, AFRESH);
    await machine.json('session', 'resume', first);
    await send(first, GO_ON);
    await expectTurns(first, AFRESH, GO_ON);
    await expectTurns(second, HELLO, RUN);
  });

  await test.step('each has its own usage, that of one from before and after /clear', async () => {
    await expectUsage({ machine, sessionId: first, reported: () => reportedFor(WRITE, AFRESH) });
    await expectUsage({ machine, sessionId: second, reported: () => reportedFor(RUN) });
  });
}
