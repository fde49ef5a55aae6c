import { join } from 'node:path';
import { expect as baseExpect, test } from '../support/fixtures';
import { TestMachine } from '../support/machine';
import { prepareAgentHome } from './support/home';
import { startMockModel } from './support/mock-model';
import { PROFILES } from './support/profile';

const [HELLO, WRITE, RUN, AFRESH, GO_ON] = ['wave', 'write notes', 'add up', 'start afresh', 'go on'].map(
  (what) => `Please ${what}`,
);
const answerTo = (prompt: string) => `You said: ${prompt.toLowerCase()}.`;

// No relay is needed.
test.use({ baseURL: '' });
test.describe.configure({ mode: 'parallel', timeout: 600_000 });
const expect = baseExpect.configure({ timeout: 90_000 });

for (const profile of PROFILES) {
  const { type } = profile;

  test(`${type}: each of three copies in a folder keeps its own chat, with tools and diffs`, async ({
    folder,
  }) => {
    const mock = await startMockModel(profile);
    const workDir = join(folder, 'project');
    const env = prepareAgentHome({ profile, home: join(folder, 'home'), workDir, mockUrl: mock.url });
    mock.onPrompt(WRITE, profile.write(join(workDir, 'notes.txt'), 'north gate\n'), answerTo(WRITE));
    mock.onPrompt(RUN, profile.shell('touch sum.txt && expr 4000 + 321'), answerTo(RUN));
    for (const prompt of [HELLO, AFRESH, GO_ON]) mock.onPrompt(prompt, {}, answerTo(prompt));
    const machine = new TestMachine(type, join(folder, 'machine'), env);
    // It runs the copy that this machine did not start, with the same agent home.
    const other = new TestMachine(type, join(folder, 'other'), env);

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

    try {
      await Promise.all(
        [machine, other].map(async (each) => {
          await each.startDaemon();
          await each.json('provider', 'enable', type);
        }),
      );
      const start = async (on: TestMachine) => (await on.startSession(type, '--cwd', workDir)).id;
      // One goes first, as an agent's first start sets its home up.
      const outsider = await start(other);
      const [first, second] = await Promise.all([start(machine), start(machine)]);
      async function outsiderSays(prompt: string) {
        await other.json('session', 'send', outsider, prompt);
        await expect.poll(() => other.screen(outsider)).toContain(answerTo(prompt));
      }

      await test.step('all get the same first prompt at once, and then each session its own', async () => {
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
    } catch (error) {
      for (const { id } of await machine.json('session', 'list'))
        console.log(await machine.screen(id), await machine.cli(['session', 'transcript', id]));
      throw error;
    } finally {
      await Promise.all([machine.dispose(), other.dispose()]);
      await mock.stop();
    }
  });
}
