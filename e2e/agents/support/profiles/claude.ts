import assert from 'node:assert/strict';
import type { Profile } from '../profile';
import { common } from '../scenarios';
import { SCRIPT } from '../script';

export const profile: Profile = {
  type: 'claude-cli',
  npm: '@anthropic-ai/claude-code',
  otherModel: 'claude-other-model',
  files: ({ workDir, key, trusted }) => ({
    '.claude.json': {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [key.slice(-20)], rejected: [] },
      projects: trusted ? { [workDir]: { hasTrustDialogAccepted: true } } : {},
    },
  }),
  env: ({ mockUrl, key, signedIn }) => ({
    ANTHROPIC_BASE_URL: mockUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_TELEMETRY: '1',
    ...(signedIn && { ANTHROPIC_API_KEY: key }),
  }),
  shell: (command) => ({ Bash: { command, description: 'Create the file' } }),
  write: (path, content) => ({ Write: { file_path: path, content } }),
  shows: {
    ready: /manual mode on/,
    permission: /\d\. No (?:↑ \d+ more lines )?tab to amend · esc to cancel ?$/,
    trust: /Trust this folder\?/,
  },
  options: { approve: /^Yes/, deny: /^No/, trust: /trust/ },
  lookalike: [
    '────────────────────────────────────────',
    ' Do you want to proceed?',
    ' ❯ 1. Yes',
    '   2. No',
    'tab to amend · esc to cancel',
    '✻ Working… (3s · esc to interrupt)',
  ],
  scenarios: [
    { ...common('narrow-deny-interrupt'), name: 'narrow-unanswered', unanswered: true },
    { ...common('long-resize'), name: 'long-unanswered', unanswered: true },
    { ...common('slow-command'), name: 'slow-unanswered', unanswered: true },
    {
      name: 'signed-out',
      shipped: true,
      home: { signedIn: false },
      async play(stage) {
        await stage.expectReady();
        await stage.type(SCRIPT.plain.prompt);
        await stage.expectDialog('sign-in', /Not logged in/);
        await stage.type('/login');
        assert.equal((await stage.expectDialog('sign-in', /Select login method/)).options.length, 3);
      },
    },
    {
      name: 'menu-question',
      shipped: true,
      async play(stage) {
        await stage.expectReady();
        await stage.type('/model');
        const menu = await stage.expectDialog('choice', /Select model/);
        assert.match(menu.title, /^Select model/);
        assert(menu.options.length > 2);
        stage.session.write('\x1b');
        await stage.expectReady();

        const question = 'Which gate should the herd take?';
        const options = ['North', 'South'].map((label) => ({ label, description: 'A gate' }));
        const questions = [{ question, header: 'Gate', multiSelect: false, options }];
        stage.mock.onPrompt('Please ask me', { AskUserQuestion: { questions } });
        await stage.send('Please ask me');
        assert.equal((await stage.expectDialog('choice', /1\. North/)).title, question);
        await stage.answer(/^South/);
        await stage.expectStatus('generating');
        await stage.expectStatus('idle', /→ South.*Done\./);
      },
    },
  ],
};
