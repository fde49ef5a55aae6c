import assert from 'node:assert/strict';
import type { Profile } from '../profile';
import { common } from '../scenarios';

export const profile: Profile = {
  type: 'codex-cli',
  npm: '@openai/codex',
  otherModel: 'other-model',
  files: ({ workDir, mockUrl, trusted, signedIn }) => ({
    '.codex/config.toml': [
      'check_for_update_on_startup = false',
      'analytics.enabled = false',
      'features.plugins = false',
      ...(signedIn ? ['model = "mock-model"', 'model_provider = "mock"'] : []),
      '[model_providers.mock]',
      'name = "Mock"',
      `base_url = "${mockUrl}/v1"`,
      'env_key = "MOCK_MODEL_KEY"',
      'wire_api = "responses"',
      ...(trusted ? [`[projects.${JSON.stringify(workDir)}]`, 'trust_level = "trusted"'] : []),
      '',
    ].join('\n'),
  }),
  env: ({ key, signedIn }) => ({ ...(signedIn && { MOCK_MODEL_KEY: key }) }),
  shell: (cmd) => ({
    exec_command: { cmd, sandbox_permissions: 'require_escalated', justification: 'Create the file?' },
  }),
  write(path, content) {
    const added = content.replace(/^(?=.)/gm, '+');
    const cmd = `apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: ${path}\n${added}*** End Patch\nEOF`;
    return { exec_command: { cmd } };
  },
  shows: {
    ready: /mock-model default/,
    permission: /differently \(esc\) Press enter to confirm or esc to cancel ?$/,
    trust: /Trust this folder\?/,
  },
  options: { approve: /^Yes/, deny: /^No/, trust: /Trust/ },
  lookalike: [
    'Would you like to run the following command?',
    '› 1. Yes, proceed (y)',
    '  2. No (esc)',
    'Press enter to confirm or esc to cancel',
    '• Working (3s • esc to interrupt)',
  ],
  scenarios: [
    { ...common('narrow-deny-interrupt'), name: 'narrow-unanswered', unanswered: true },
    { ...common('long-resize'), name: 'long-unanswered', unanswered: true, shipped: false },
    { ...common('lookalike-command'), shipped: true },
    {
      name: 'signed-out',
      shipped: true,
      home: { signedIn: false },
      async play(stage) {
        await stage.expectDialog('sign-in', /Sign in with ChatGPT/);
        await stage.answer(/another way/);
        assert.equal((await stage.expectDialog('sign-in', /Use an OpenAI API key/)).options.length, 4);
      },
    },
    {
      name: 'menu',
      shipped: true,
      async play(stage) {
        await stage.expectReady();
        await stage.type('/model');
        const menu = await stage.expectDialog('choice', /Select model/i);
        assert.match(menu.title, /^Select model/i);
        assert(menu.options.length > 2);
        stage.session.write('\x1b');
        await stage.expectReady();
      },
    },
  ],
};
