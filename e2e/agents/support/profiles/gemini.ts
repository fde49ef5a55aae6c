import assert from 'node:assert/strict';
import type { Profile } from '../profile';
import { common } from '../scenarios';
import { SCRIPT } from '../script';
import type { Scenario } from '../stage';

/** Gemini CLI and its fork, Qwen Code, restart once the folder is trusted. */
export const trustAndRestart: Scenario = {
  ...common('trust-approve'),
  async play(stage) {
    await stage.expectDialog('trust', /3\. Don't trust/);
    await stage.answer(/^Trust folder/);
    stage.session.mark('starting');
    await stage.expectReady();
    await stage.approveFile();
  },
};

/** In both agents, a message that was typed in this mode would run as a command. */
export const shellMode: Scenario = {
  name: 'shell-mode',
  async play(stage) {
    const { session, spec } = stage;
    const { draft_when } = spec.send_message;
    assert(draft_when);
    await stage.expectReady();
    assert.equal(session.tracker.holds(draft_when), false);
    session.write('!');
    await stage.expectStatus('idle', 'shell mode enabled');
    assert.equal(session.tracker.holds(draft_when), true);
  },
};

export const profile: Profile = {
  type: 'gemini-cli',
  npm: '@google/gemini-cli',
  otherModel: 'gemini-2.5-pro',
  files: ({ workDir, trusted, signedIn }) => ({
    '.gemini/settings.json': {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      // The slow answer repeats one sentence, which it would cut short as a loop.
      model: { name: 'gemini-2.5-flash', disableLoopDetection: true },
      ...(signedIn && { security: { auth: { selectedType: 'gemini-api-key' } } }),
    },
    '.gemini/trustedFolders.json': trusted ? { [workDir]: 'TRUST_FOLDER' } : {},
  }),
  env: ({ key, mockUrl, signedIn }) => ({
    ...(signedIn && { GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: mockUrl }),
  }),
  shell: (command) => ({ run_shell_command: { command } }),
  write: (file_path, content) => ({ write_file: { file_path, content } }),
  shows: {
    ready: /Gemini CLI v\d.*Type your message/,
    permission: /No, suggest changes \(esc\) │ ╰─+╯ ?$/,
    trust: /3\. Don't trust/,
    signIn: /How would you like to authenticate/,
  },
  options: { approve: /^Allow once/, deny: /^No/, trust: /^Trust folder/ },
  lookalike: [
    '╭──────────────────────────────────╮',
    '│ Allow execution of [Shell]?      │',
    '│ ● 1. Allow once                  │',
    '│   2. No, suggest changes (esc)   │',
    '╰──────────────────────────────────╯',
    '⠋ Thinking... (esc to cancel, 3s)',
  ],
  scenarios: [
    trustAndRestart,
    // It redraws all of its lower rows for each step of the spinner, so narrow recordings are smaller.
    { ...common('edit'), cols: 60 },
    { ...common('slow-command'), shipped: false },
    { ...common('lookalike-draft'), shipped: false },
    {
      name: 'signed-out',
      shipped: true,
      home: { signedIn: false },
      async play(stage) {
        await stage.expectDialog('sign-in', /How would you like to authenticate/);
        await stage.answer(/API Key/);
        assert.deepEqual((await stage.expectDialog('sign-in', /Paste your API key/)).options, []);
      },
    },
    {
      name: 'question-menu',
      shipped: true,
      cols: 70,
      async play(stage) {
        const question = 'Which gate should the herd take?';
        const options = ['North', 'South'].map((label) => ({ label, description: 'A gate' }));
        const questions = [{ question, header: 'Gate', type: 'choice', options }];
        stage.mock.onPrompt('Please ask me', { ask_user: { questions } });
        await stage.expectReady();
        await stage.send('Please ask me');
        assert.equal((await stage.expectDialog('choice', /Enter to select/)).title, question);
        await stage.answer(/^South/);
        await stage.expectStatus('generating');
        await stage.expectStatus('idle', /South.*Done\./);

        await stage.type('/model');
        assert.equal((await stage.expectDialog('choice', /Press Esc to close/)).title, 'Select Model');
        await stage.answer(/^Auto/);
        await stage.expectStatus('idle');
      },
    },
    {
      // Until its MCP servers have started or failed, it queues prompts under a title that says "Ready".
      name: 'slow-start',
      shipped: true,
      cols: 50,
      project: { '.gemini/settings.json': { mcpServers: { slow: { command: 'sleep', args: ['15'] } } } },
      async play(stage) {
        const { session } = stage;
        await session.until('idle', () => session.tracker.reading.status === 'idle');
        assert.match(session.screen, /Gemini CLI v\d/);
        await stage.type(SCRIPT.plain.prompt);
        await stage.expectStatus('generating', 'Queued (press');
        await stage.expectStatus('idle', SCRIPT.plain.answer);

        await stage.type('/resume');
        await stage.expectDialog('choice', /Press q to exit|Chat Sessions/);
      },
    },
    shellMode,
    {
      // After 30 s without output, the title says "Action Required" although nothing is being asked.
      name: 'quiet-command',
      shipped: true,
      cols: 50,
      project: { '.gemini/settings.json': { ui: { showSpinner: false } } },
      async play(stage) {
        const { session, mock } = stage;
        mock.onPrompt(
          'Please wait',
          profile.shell('touch begun.txt && echo begun && timeout 90 tail -f /dev/null'),
        );
        await stage.expectReady();
        await stage.ask('Please wait');
        await stage.answer(profile.options.approve);
        await stage.expectStatus('generating');
        await stage.untilShown('Shell awaiting input');
        await session.until('the title', () => session.asciicast.split('Action Required (').length > 2);
        await stage.dwell();
        assert.equal(session.tracker.refresh().status, 'generating');
        await session.press(stage.spec.interrupt_keys ?? []);
        await stage.expectStatus('idle');
      },
    },
  ],
};
