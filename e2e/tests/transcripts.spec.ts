import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { DROVER, inRepo, parsed, run } from '../support/programs';

const fakeAgent = (file: string) => JSON.parse(readFileSync(inRepo(`e2e/fake-agent/${file}`), 'utf8'));

test('session transcript prints a long history whole, here and through the relay', async ({
  relay,
  machine,
}) => {
  const provider = join(machine.dir, 'diarist');
  mkdirSync(join(provider, 'specs'), { recursive: true });
  const source = {
    kind: 'jsonl',
    path: '{cwd}/{session_id}.jsonl',
    message_map: { role: '$.role', content: '$.text' },
  };
  const manifest = { ...fakeAgent('provider.v1.json'), type: 'diarist', nativeHistory: { source } };
  writeFileSync(join(provider, 'provider.v1.json'), JSON.stringify(manifest));
  writeFileSync(join(provider, 'specs/1.0.json'), JSON.stringify(fakeAgent('specs/1.0.json')));
  expect((await machine.json('provider', 'validate', provider)).problems).toEqual([]);
  machine.addProvider(provider);
  await machine.json('provider', 'enable', 'diarist');

  const { id } = await machine.startSession('diarist');
  expect(await machine.json('session', 'transcript', id)).toEqual([]);
  const said = Array.from({ length: 3000 }, (_, index) => ({
    role: index % 2 ? 'assistant' : 'user',
    text: `${'é😀 '.repeat(20)}\n\x1b[2J${index}`,
  }));
  const { agentSessionId } = JSON.parse(machine.read(`../.drover/sessions/${id}/session.json`)).launch;
  machine.write(`${agentSessionId}.jsonl`, said.map((each) => `${JSON.stringify(each)}\n`).join(''));

  const args = ['session', 'transcript', id, '--json', '--machine', machine.name];
  const entries = parsed(await run(DROVER, args, { env: relay.cliEnv() }));
  expect(entries.map(({ role, text }) => ({ role, text }))).toEqual(said);
  await machine.json('session', 'stop', id);
  expect((await machine.cli(['session', 'transcript', id, '--last', '1'])).stdout).toMatch(
    /^assistant:\n {2}(é😀 )+\n {2}�\[2J2999\n\n$/u,
  );
  const plain = await machine.startSession();
  expect((await machine.cli(['session', 'transcript', plain.id])).stderr).toContain('NOT_SUPPORTED');
});
