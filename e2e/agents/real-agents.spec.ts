import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { signIn } from '../support/dashboard';
import { expect } from '../support/fixtures';
import { SCRIPT } from './support/mock-model';
import { inBrowser, onCommandLine } from './support/people';
import { PROFILES } from './support/profile';
import { test } from './support/stage';
import { answeredWithNoDaemon, expectUsage, withNoRelay } from './support/usage';

const FROM_BROWSER = ['claude-cli', 'codex-cli'];
/** About 200 KB. */
const LONG_TEXT = `${SCRIPT.plain.prompt}\n${Array.from({ length: 2500 }, (_, line) => `${line} é😀 ${'herd '.repeat(14)}.`).join('\n')}`;

test.describe.configure({ mode: 'parallel', timeout: 900_000 });

for (const profile of PROFILES) {
  const { type, otherModel, options } = profile;
  const longText = profile.stallsOnLongUnicode ? LONG_TEXT.replaceAll('é😀', 'e!') : LONG_TEXT;

  test(`${type} in a PTY: prompt, approve, deny, interrupt, resume, chat and usage`, async ({
    context,
    relay,
    stage,
  }) => {
    const { mock, workDir, newMachine, reportedFor } = await stage(profile);
    const machine = await newMachine('machine', relay);
    const page = FROM_BROWSER.includes(type) && (await context.newPage());
    const person = page ? inBrowser(page, machine) : onCommandLine(machine);
    const { createFile, unwantedFile, slow, plain } = SCRIPT;
    const has = (file: string) => existsSync(join(workDir, file));
    const askedOfModel = () => JSON.stringify(mock.requests.at(-1)?.messages);

    if (page) await signIn(page, relay.url);
    const id = await person.start({ type, workDir, model: otherModel });
    const reported = () => reportedFor(createFile.prompt);
    const expectCounted = () => expectUsage({ machine, sessionId: id, reported, relay });
    // After a resume, this also waits for the agent to start.
    const shows = (text: string) =>
      expect.poll(() => machine.screen(id), { timeout: 90_000 }).toContain(text);

    await test.step('a prompt sent during start-up is approved', async () => {
      await person.send(createFile.prompt);
      await person.expectDialog(createFile.command);
      expect(has(createFile.file)).toBe(false);
      await person.answer(options.approve);
      await shows(createFile.answer);
      await person.expectStatus('idle');
      expect(has(createFile.file)).toBe(true);
    });

    await test.step('its usage is what the model charged for the two requests', async () => {
      const [call, answer, ...more] = mock.bills.filter(({ isSideCall }) => !isSideCall);
      expect(more).toEqual([]);
      // Not a poll, which would fail at once on a file that the agent is replacing.
      await expect(() =>
        expect(reported()).toMatchObject({ cachedInputTokens: call.cached + answer.cached }),
      ).toPass({ timeout: 30_000 });
      const { slices } = await expectCounted();
      expect(slices[0].model).toBe(mock.requests[0].model);
    });

    await test.step('another is denied', async () => {
      await person.send(unwantedFile.prompt);
      await person.expectDialog(unwantedFile.command);
      await person.answer(options.deny);
      if (profile.goesOnAfterDenial) await shows(unwantedFile.answer);
      await person.expectStatus('idle');
      expect(has(unwantedFile.file)).toBe(false);
    });

    await test.step('a turn is interrupted', async () => {
      await person.send(slow.prompt);
      await shows('One more sheep');
      await person.expectStatus('generating');
      await person.interrupt();
      await person.expectStatus('idle');
      expect(await machine.screen(id)).not.toContain(slow.lastWord);
    });

    await test.step('200 KB arrive whole, once, and with nothing left over from the interrupt', async () => {
      await answeredWithNoDaemon(machine, mock, async () => {
        const { code, stderr } = await machine.cli(['session', 'send', id, '-'], longText);
        expect(code, code === 0 ? '' : `${stderr}\n${await machine.screen(id)}`).toBe(0);
      });
      await expect.poll(() => mock.requests.at(-1)?.prompt).toBe(plain.prompt);
      await shows(plain.answer);
      await person.expectStatus('idle');
      expect(askedOfModel().split(JSON.stringify(longText).slice(1, -1))).toHaveLength(2);
      expect(askedOfModel().includes(`${slow.prompt}${plain.prompt}`)).toBe(false);
    });

    await test.step('what it used while the daemon was dead is counted', expectCounted);

    await test.step('it is resumed with what was said before, and answers while the relay is dead', async () => {
      await person.stop();
      await person.expectStatus('exited');
      await person.resume();
      mock.onPrompt('Please go on', {}, 'Going on from there.');
      const release = mock.hold();
      await person.send('Please go on');
      await machine.waitFor(id, 'generating');
      await withNoRelay(relay, async () => {
        release();
        await shows('Going on from there.');
      });
      await person.expectStatus('idle');
      for (const earlier of [createFile.prompt, createFile.answer]) {
        expect(askedOfModel().includes(earlier), earlier).toBe(true);
      }
    });

    await test.step('its transcript holds the conversation', async () => {
      const said = async (role: string) =>
        (await machine.json('session', 'transcript', id)).flatMap((part) =>
          part.role === role ? part.text : [],
        );
      await expect
        .poll(() => said('assistant'))
        .toEqual(expect.arrayContaining([createFile.answer, plain.answer, 'Going on from there.']));
      // An agent may drop a prompt that was interrupted.
      const prompts = (await said('user'))
        .map((text) => text.split('\n')[0])
        .filter((line) => line !== slow.prompt);
      expect(prompts).toEqual([createFile.prompt, unwantedFile.prompt, plain.prompt, 'Please go on']);
    });

    await test.step('each request counts once, across the resume and both kills', expectCounted);

    const models = new Set(mock.requests.map(({ model }) => model));
    expect([...models].map((model) => otherModel.endsWith(model))).toEqual([true]);
    const { messages } = await machine.json('session', 'show', id);
    expect(messages.map(({ state }) => state)).toEqual(Array(5).fill('delivered'));
  });
}
