import assert from 'node:assert/strict';
import type { Profile } from '../profile';
import { common } from '../scenarios';
import { SCRIPT } from '../script';
import { shellMode, trustAndRestart } from './gemini';

export const profile: Profile = {
  type: 'qwen-cli',
  npm: '@qwen-code/qwen-code',
  otherModel: 'other-model',
  files: ({ trusted, signedIn }) => ({
    '.qwen/settings.json': {
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
      // The banner is redrawn with every frame, and would be most of each recording.
      // Suggestions and memory make requests with tools, which the mock model would take for turns.
      ui: { hideBanner: signedIn, enableFollowupSuggestions: false },
      memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false },
      tools: { useRipgrep: false },
      security: {
        // It asks about the folder only with this on.
        folderTrust: { enabled: !trusted },
        ...(signedIn && { auth: { selectedType: 'openai' } }),
      },
    },
  }),
  env: ({ key, mockUrl, signedIn }) => ({
    ...(signedIn && { OPENAI_API_KEY: key, OPENAI_BASE_URL: `${mockUrl}/v1`, OPENAI_MODEL: 'mock-model' }),
  }),
  shell: (command) => ({ run_shell_command: { command } }),
  write: (file_path, content) => ({ write_file: { file_path, content } }),
  shows: {
    ready: /Type your message/,
    permission: /Waiting for user confirmation\.\.\. ?$/,
    trust: /3\. Don't trust/,
    signIn: /Connect a Provider/,
  },
  options: { approve: /^Yes, allow once/, deny: /^No/, trust: /^Trust folder/ },
  stallsOnLongUnicode: true,
  lookalike: [
    "Allow execution of: 'touch'?",
    '› 1. Yes, allow once',
    '  2. No, suggest changes (esc)',
    '⠏ Waiting for user confirmation...',
    '⠋ Thinking... (3s · esc to cancel)',
  ],
  scenarios: [
    trustAndRestart,
    shellMode,
    { ...common('edit'), cols: 60 },
    { ...common('slow-command'), cols: 60 },
    { ...common('lookalike-draft'), shipped: false },
    {
      // A narrow window cuts its options short, so the dialog counts as a new one after the resize.
      ...common('long-resize'),
      async play(stage) {
        const { session, mock } = stage;
        await stage.expectReady();
        await stage.send(SCRIPT.long.prompt);
        await stage.untilShown(/Sheep [2-5]\d/);
        session.resize(80, 24);
        await stage.expectStatus('idle', 'That is the whole herd.');

        const command = 'touch north.txt south.txt east.txt west.txt && echo one two three four > b.txt';
        const unwrapped = ({ excerpt }: { excerpt: string }) => excerpt.replace(/\s+/g, ' ');
        mock.onPrompt('Please run the long command', profile.shell(command));
        assert.equal(unwrapped(await stage.ask('Please run the long command')), command);
        session.resize(50, 30);
        assert.equal(unwrapped(await stage.expectDialog('permission', profile.shows.permission)), command);
        await stage.approve();
        assert(stage.has('b.txt'));
      },
    },
    {
      name: 'signed-out',
      shipped: true,
      home: { signedIn: false },
      async play(stage) {
        await stage.expectDialog('sign-in', /Connect a Provider.*Privacy Notice/);
        await stage.answer(/^Third-party/);
        assert.deepEqual((await stage.expectDialog('sign-in', /Esc to go back/)).options, []);
      },
    },
    {
      name: 'question-menu',
      shipped: true,
      cols: 60,
      async play(stage) {
        const question = 'Which gate should the herd take?';
        const options = ['North', 'South'].map((label) => ({ label, description: 'A gate' }));
        const questions = [{ question, header: 'Gate', multiSelect: false, options }];
        stage.mock.onPrompt('Please ask me', { ask_user_question: { questions } });
        await stage.expectReady();
        await stage.send('Please ask me');
        assert.equal((await stage.expectDialog('choice', profile.shows.permission)).title, question);
        await stage.answer(/^South/);
        await stage.expectStatus('generating');
        await stage.expectStatus('idle', /South.*Done\./);

        await stage.type('/model');
        assert.equal((await stage.expectDialog('choice', /Esc to close/)).title, 'Select Model');
        stage.session.write('\x1b');
        await stage.expectStatus('idle');
      },
    },
  ],
};
