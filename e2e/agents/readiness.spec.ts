import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from '../support/fixtures';
import { TestMachine } from '../support/machine';
import { prepareAgentHome } from './support/home';
import { PINNED } from './support/install';
import { startMockModel } from './support/mock-model';
import { PROFILES } from './support/profile';

const READY = { state: 'connected', authentication: 'authenticated', launchable: true };
const SIGNED_OUT = { reason_code: 'AUTHENTICATION_REQUIRED', launchable: false };
const UNVERIFIED = { reason_code: 'AUTHENTICATION_UNVERIFIED', launchable: true };
const CODEX_MODELS = { models: expect.arrayContaining(['gpt-5.5']) };

/** What the agents keep for themselves when they are started, in whatever way. */
const BOOKKEEPING =
  /^\.cache\/|^\.claude\/backups\/|^\.gemini\/(projects\.json|tmp\/|history\/)|^\.local\/share\/opencode\/(log\/|opencode\.db)/;

const versionOf = (type) =>
  PINNED[
    { 'claude-acp': '@agentclientprotocol/claude-agent-acp', 'codex-acp': '@agentclientprotocol/codex-acp' }[
      type
    ] ?? PROFILES.find((profile) => profile.type.startsWith(type.split('-')[0])).npm
  ];

function settingsIn(home) {
  const files = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(home, join(parentPath, name)))
    .filter((file) => !BOOKKEEPING.test(file));
  const { '.claude.json': claude, ...others } = Object.fromEntries(
    files.map((file) => [file, readFileSync(join(home, file), 'utf8')]),
  );
  // Claude keeps its own state, such as when it first ran, in the file that has these.
  const { hasCompletedOnboarding, customApiKeyResponses, projects, oauthAccount } = JSON.parse(claude);
  return { ...others, claude: { hasCompletedOnboarding, customApiKeyResponses, projects, oauthAccount } };
}

test("the real agents' probes tell the truth, and change no settings", async ({ folder }) => {
  const mock = await startMockModel();
  const home = join(folder, 'home');
  const prepare = (signedIn) =>
    prepareAgentHome({ home, workDir: join(folder, 'project'), mockUrl: mock.url, signedIn });

  async function expectResults(env, expected, { together = false } = {}) {
    const machine = new TestMachine('agents', folder, env);
    const before = settingsIn(home);
    const unread = together ? await machine.json('provider', 'detect') : [];
    for (const [type, result] of Object.entries(expected)) {
      const answers = unread.filter((detection) => detection.type === type);
      // On a busy machine a probe may run out of time, and is then asked again by itself.
      await expect
        .poll(async () => (answers.pop() ?? (await machine.json('provider', 'detect', type))[0]).readiness, {
          message: type,
          timeout: 60_000,
        })
        .toMatchObject({ installed: true, version: versionOf(type), ...result });
    }
    expect(settingsIn(home)).toEqual(before);
  }

  try {
    // With an endpoint of its own, Claude may need no sign-in.
    const { ANTHROPIC_BASE_URL: _endpoint, ...signedOut } = prepare(false);
    const withoutSignIn = {
      'claude-cli': SIGNED_OUT,
      'claude-acp': SIGNED_OUT,
      'codex-cli': { ...SIGNED_OUT, ...CODEX_MODELS },
      'codex-acp': { ...SIGNED_OUT, ...CODEX_MODELS },
      ...Object.fromEntries(
        ['opencode', 'opencode-acp']
          .concat(['gemini', 'qwen', 'copilot'].flatMap((name) => [`${name}-cli`, `${name}-acp`]))
          .map((type) => [type, UNVERIFIED]),
      ),
    };
    await expectResults(signedOut, withoutSignIn, { together: true });

    // Codex says "Not logged in" although its custom provider works.
    const env = prepare(true);
    await expectResults(env, {
      'claude-cli': READY,
      'claude-acp': READY,
      opencode: READY,
      'codex-cli': UNVERIFIED,
    });

    // Of a stored key, Codex says that it is checked only with the first request.
    prepare(false);
    writeFileSync(join(home, '.codex/auth.json'), JSON.stringify({ OPENAI_API_KEY: env.OPENAI_API_KEY }));
    await expectResults(signedOut, { 'codex-cli': UNVERIFIED, 'codex-acp': UNVERIFIED });
    expect(mock.requests).toEqual([]);
  } finally {
    await mock.stop();
  }
});
