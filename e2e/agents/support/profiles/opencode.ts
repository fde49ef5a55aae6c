import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Profile } from '../profile';
import { common } from '../scenarios';

export const profile: Profile = {
  type: 'opencode',
  npm: 'opencode-ai',
  otherModel: 'anthropic/other-model',
  // There is no `permission` here: OpenCode allows by default, and it is the provider's job to make it ask.
  files: ({ mockUrl, signedIn }) => ({
    '.config/opencode/opencode.json': {
      enabled_providers: ['anthropic'],
      ...(signedIn && {
        model: 'anthropic/mock-model',
        small_model: 'anthropic/mock-model',
        provider: {
          anthropic: {
            options: { baseURL: `${mockUrl}/v1` },
            models: {
              'mock-model': { name: 'Mock' },
              'other-model': { name: 'Other', cost: { input: 3, output: 15 } },
            },
          },
        },
      }),
    },
  }),
  env: ({ key, signedIn }) => ({
    npm_config_offline: 'true',
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    ...(signedIn && { ANTHROPIC_API_KEY: key }),
  }),
  shell: (command) => ({ bash: { command, description: 'Create the file' } }),
  write: (filePath, content) => ({ write: { filePath, content } }),
  shows: {
    ready: /Build · \w+ .*ctrl\+p/,
    permission: /⇆ select enter con\w* ┃ ?$/,
    signIn: /Connect a provider/,
  },
  options: { approve: /^Allow once/, deny: /^Reject/ },
  animatesWhileBusy: true,
  lookalike: [
    '┃  △ Permission required',
    '┃  $ touch marker.txt',
    '┃   Allow once   Allow always   Reject',
    '┃  ⇆ select  enter confirm',
    '╹▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀',
    ' ■■⬝⬝⬝⬝⬝⬝  esc interrupt',
    'Select model            esc',
  ],
  scenarios: [
    // Its spinner makes recordings large, and these add no new screen.
    { ...common('edit'), shipped: false },
    { ...common('slow-command'), shipped: false },
    { ...common('lookalike-draft'), shipped: false },
    {
      name: 'wide-diff',
      shipped: true,
      // Wide enough for the side panel, which shares the dialog's rows.
      cols: 160,
      async play(stage) {
        const filePath = join(stage.workDir, 'gates.txt');
        writeFileSync(filePath, 'north\nsouth\n');
        stage.mock.onPrompt('Please edit', { edit: { filePath, oldString: 'south', newString: 'west' } });
        await stage.expectReady();
        await stage.send('Please edit');
        const { title, excerpt } = await stage.expectDialog('permission', /Allow once.*enter confirm/);
        assert.equal(title, 'Edit gates.txt');
        assert.match(excerpt, /^1 +north +1 +north\n2 - south +2 \+ west$/);
        await stage.answer(/^Allow always/);
        await stage.expectDialog('choice', /Confirm Cancel/);
        await stage.answer(/^Confirm/);
        await stage.expectStatus('generating');
        await stage.expectStatus('idle', 'Done.');
        assert.equal(readFileSync(filePath, 'utf8'), 'north\nwest\n');
      },
    },
    {
      name: 'menu-question',
      shipped: true,
      cols: 80,
      async play(stage) {
        await stage.expectReady();
        await stage.type('/models');
        assert.equal((await stage.expectDialog('choice', /Select model/)).title, 'Select model');
        stage.session.write('\x1b');
        await stage.expectReady();

        const question = 'Which gate should the herd take?';
        const options = ['North', 'South'].map((label) => ({ label, description: 'A gate' }));
        stage.mock.onPrompt('Please ask me', {
          question: { questions: [{ question, header: 'Gate', options }] },
        });
        await stage.send('Please ask me');
        assert.equal((await stage.expectDialog('choice', /1\. North/)).title, question);
        await stage.answer(/^South/);
        await stage.expectStatus('generating');
        await stage.expectStatus('idle', /South.*Done\./);
      },
    },
  ],
};
