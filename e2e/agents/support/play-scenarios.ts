// Usage: tsx run-offline.ts tsx play-scenarios.ts [--record] [--keep FOLDER] [TYPE…] [SCENARIO…]
// Drives the real CLIs through their built-in specs in a PTY. --record rewrites the providers' recordings.
// --keep saves a recording of every run, failed ones included, for `drover provider replay`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { builtInDir, builtInSpec } from '../../../agent/src/spec/testing/providers';
import { PtySession } from '../../../agent/src/spec/testing/pty-session';
import { prepareAgentHome } from './home';
import { PINNED } from './install';
import { startMockModel } from './mock-model';
import { PROFILES, type Profile } from './profile';
import { scenariosOf } from './scenarios';
import { type Scenario, Stage } from './stage';

const { values, positionals } = parseArgs({
  options: { record: { type: 'boolean' }, keep: { type: 'string' } },
  allowPositionals: true,
});

function save(folder: string, name: string, asciicast: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.cast`), asciicast);
}

async function play(profile: Profile, scenario: Scenario): Promise<void> {
  const { type } = profile;
  // The CLIs print their folder, and the recordings should name none that is particular to a machine.
  const folder = mkdtempSync('/tmp/demo-');
  const mock = await startMockModel(profile);
  const [home, workDir] = [join(folder, 'home'), join(folder, 'work')];
  const env = prepareAgentHome({ profile, home, workDir, mockUrl: mock.url, ...scenario.home });
  execFileSync('git', ['init', '--quiet', workDir], { env });
  for (const [path, content] of Object.entries(scenario.project ?? {})) {
    mkdirSync(dirname(join(workDir, path)), { recursive: true });
    writeFileSync(join(workDir, path), JSON.stringify(content));
  }
  const spec = builtInSpec(type);
  const session = new PtySession({
    spec,
    unanswered: scenario.unanswered,
    cwd: workDir,
    env,
    cols: scenario.cols,
    header: { drover: { format: 1, provider: type, programVersion: PINNED[profile.npm] } },
  });
  try {
    await scenario.play(new Stage(profile, spec, session, mock, workDir));
    console.log(`ok    ${type} ${scenario.name}: ${session.readings.map(({ state }) => state.id).join(' ')}`);
    if (values.record && scenario.shipped)
      save(join(builtInDir, type, 'recordings'), scenario.name, session.asciicast);
  } catch (error) {
    console.error(`FAIL  ${type} ${scenario.name}: ${(error as Error).message.split('\n{')[0]}`);
    console.error(`${JSON.stringify(session.tracker.reading)}\n${session.screen}`);
    process.exitCode = 1;
  } finally {
    if (values.keep) save(values.keep, `${type}-${scenario.name}`, session.asciicast);
    await session.close();
    await mock.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const types = positionals.filter((word) => PROFILES.some(({ type }) => type === word));
const names = positionals.filter((word) => !types.includes(word));
const runs = PROFILES.filter(({ type }) => types.length === 0 || types.includes(type)).flatMap((profile) =>
  scenariosOf(profile)
    .filter(({ name }) => names.length === 0 || names.includes(name))
    .map((scenario) => ({ profile, scenario })),
);
const unknown = names.find((name) => !runs.some(({ scenario }) => scenario.name === name));
if (unknown) throw new Error(`No agent or scenario is named ${unknown}.`);

// Two at a time: a scenario mostly waits.
const waiting = runs.values();
await Promise.all(
  [1, 2].map(async () => {
    for (const { profile, scenario } of waiting) await play(profile, scenario);
  }),
);
