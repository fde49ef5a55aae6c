import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { homeAt } from '../home';
import { pruneBuilds, switchTo } from './builds';

test('a build stays for as long as a host runs it', async () => {
  const home = homeAt(realpathSync(mkdtempSync(join(tmpdir(), 'drover-é-'))));
  onTestFinished(() => rmSync(home.root, { recursive: true }));
  for (const version of ['1.0.0+a', '1.0.0+ab', '1.0.0+c'])
    mkdirSync(join(home.agent, version, 'dist'), { recursive: true });
  await switchTo(home, { launcher: '/bin/drover.js', build: '0' }, '1.0.0+c');
  const script = join(home.agent, '1.0.0+ab/dist/host.js');
  writeFileSync(script, 'echo ready; read line');
  const host = spawn('sh', [script]);
  await once(host.stdout, 'data');

  await pruneBuilds(home, ['1.0.0+c']);
  expect(readdirSync(home.agent)).toEqual(['1.0.0+ab', '1.0.0+c', 'current.json']);
  host.stdin.end();
  await once(host, 'exit');
  await pruneBuilds(home, ['1.0.0+c']);
  expect(readdirSync(home.agent)).toEqual(['1.0.0+c', 'current.json']);
});
