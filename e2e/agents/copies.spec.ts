import { join } from 'node:path';
import { expect as baseExpect } from '@playwright/test';
import { PROFILES } from './support/profile';
import { test } from './support/stage';
import { expectUsage } from './support/usage';

const ASKED = ['wave', 'write notes', 'add up', 'start afresh', 'carry on', 'stand apart'];
const [HELLO, WRITE, RUN, AFRESH, GO_ON, OWN] = ASKED.map((what) => `Please ${what}`);
const answerTo = (prompt: string) => `You said: ${prompt.toLowerCase()}.`;

const expect = baseExpect.configure({ timeout: 90_000 });

test.describe.configure({ mode: 'parallel', timeout: 900_000 });

for (const profile of PROFILES) {
  test(`three copies of ${profile.type} in one folder each keep their own chat and usage`, async ({
    stage,
  }) => {
    const { mock, workDir, newMachine, reportedFor } = await stage(profile);
    // They share the agent's home and folder, and know nothing of each other.
    const [machine, other] = await Promise.all([newMachine('machine'), newMachine('other')]);
    mock.onPrompt(WRITE, profile.write(join(workDir, 'notes.txt'), 'north gate\n'), answerTo(WRITE));
    mock.onPrompt(RUN, profile.shell('touch sum.txt && expr 4000 + 321'), answerTo(RUN));
    for (const prompt of [HELLO, AFRESH, GO_ON, OWN]) mock.onPrompt(prompt, {}, answerTo(prompt));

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
      await other.json('session', 'send', outsider, prompt);
      await expect.poll(() => other.screen(outsider)).toContain(answerTo(prompt));
    }

    const start = async (on = machine) => (await on.startSession(profile.type, '--cwd', workDir)).id;
    // Alone, since an agent's first start sets up its home.
    const outsider = await start(other);
    await outsiderSays(OWN);
    const [first, second] = await Promise.all([start(), start()]);

    await test.step('all get the same prompt at once, the first for two of them, and then each session its own', async () => {
      await Promise.all([send(first, HELLO), send(second, HELLO), outsiderSays(HELLO)]);
      // An agent can look idle for a while after its first prompt, and would answer two as one.
      for (const id of [first, second])
        await expect.poll(() => machine.screen(id)).toContain(answerTo(HELLO));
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
      await expectUsage({ machine: other, sessionId: outsider, reported: () => reportedFor(OWN) });
    });
  });
}
