import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Profile } from '../profile';
import { common } from '../scenarios';

export const profile: Profile = {
  type: 'copilot-cli',
  npm: '@github/copilot',
  otherModel: 'other-model',
  files: ({ workDir, trusted }) => ({ '.copilot/config.json': { trustedFolders: trusted ? [workDir] : [] } }),
  env: ({ mockUrl, key, signedIn }) => ({
    COPILOT_AUTO_UPDATE: 'false',
    ...(signedIn && {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${mockUrl}/v1`,
      COPILOT_PROVIDER_API_KEY: key,
      COPILOT_MODEL: 'gpt-4.1',
    }),
  }),
  shell: (command) => ({ bash: { command, description: 'Create the file' } }),
  write: (path, file_text) => ({ create: { path, file_text } }),
  shows: {
    ready: /Manual Approval/,
    permission: /enter to select.* cancel │ ╰─+╯$/,
    trust: /Do you trust the files in this folder\?.*╯$/,
  },
  options: { approve: /^Yes$/, deny: /^No/, trust: /^Yes$/ },
  animatesWhileBusy: true,
  lookalike: [
    '╭──────────────────────────────────╮',
    '│ Do you want to run this command? │',
    '│ ❯ 1. Yes                         │',
    '│   2. No (Esc to stop)            │',
    '╰──────────────────────────────────╯',
    '❯',
    '────────────────────────────────────',
    ' ◉ Working · 32 B esc esc interrupt',
  ],
  scenarios: [
    // Without the terminal's colours it draws another composer.
    { ...common('narrow-deny-interrupt'), name: 'narrow-unanswered', unanswered: true },
    { ...common('edit'), shipped: false },
    {
      name: 'wide-diff',
      shipped: true,
      cols: 160,
      async play(stage) {
        const path = join(stage.workDir, 'gates.txt');
        writeFileSync(path, 'north\nsouth\n');
        stage.mock.onPrompt('Please edit', { edit: { path, old_str: 'south', new_str: 'west' } });
        await stage.expectReady();
        const { title, excerpt } = await stage.ask('Please edit');
        assert.match(title, /edit .*gates\.txt/);
        assert.match(excerpt, /2 -\s+south\n2 \+\s+west/);
        await stage.approve();
        assert.equal(readFileSync(path, 'utf8'), 'north\nwest\n');
      },
    },
    {
      name: 'signed-out',
      shipped: true,
      home: { signedIn: false },
      async play(stage) {
        await stage.expectDialog('sign-in', /Please use \/login/);
        await stage.type('/login');
        const { options } = await stage.expectDialog('sign-in', /What account do you want to log/);
        assert.match(options[0]?.label ?? '', /^GitHub\.com/);
      },
    },
    {
      name: 'menu-question',
      shipped: true,
      cols: 80,
      async play(stage) {
        await stage.expectReady();
        await stage.type('/model');
        await stage.expectDialog('choice', /Search models/);
        stage.session.write('\x1b');
        await stage.expectReady();

        const message = 'Which gate should the herd take?';
        const requestedSchema = { properties: { gate: { type: 'string', enum: ['North', 'South'] } } };
        stage.mock.onPrompt('Please ask me', { ask_user: { message, requestedSchema } });
        await stage.send('Please ask me');
        assert.equal((await stage.expectDialog('choice', /❯ North/)).title, message);
        await stage.answer(/^South/);
        await stage.expectStatus('generating');
        await stage.expectStatus('idle', /└ South.*Done\./);
      },
    },
  ],
};
