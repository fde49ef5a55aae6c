import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { inRoot } from './commands';

const AS_NODE_18 = `Object.defineProperty(process.versions, 'node', { value: '18.19.0' }); delete process.getBuiltinModule`;

test.each(['agent/bin/drover.js', 'relay/bin/drover-relay.js'])('%s names the Node that it needs', (bin) => {
  const args = ['--import', `data:text/javascript,${AS_NODE_18}`, inRoot(bin), '--version'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Drover needs Node 20.19 or later'),
  });
});
