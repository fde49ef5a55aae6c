import { expect, test } from 'vitest';
import { validSpec } from './testing/providers';
import { rig, specJson } from './testing/rig';
import { TimeLimit } from './time-limit';

const runaway = (id) => ({
  id,
  transitions: [{ from: 'starting', to: 'ready', when: { matches: '^(a+)+$' } }],
});
const TRAP = `${'a'.repeat(60)}!`;

test('a spec that keeps running away is suspended in all its sessions, and in no others', async () => {
  const [stuck, sibling, other] = [rig(runaway('one')), rig(runaway('one')), rig()];
  const suspended = { status: 'unknown', note: expect.stringContaining('suspended') };
  expect(await stuck.show(TRAP, 5000)).toMatchObject(suspended);
  expect(sibling.tracker.reading).toMatchObject(suspended);
  expect(rig(runaway('one')).wait(1)).toMatchObject(suspended);
  expect(stuck.clock.pending).toBe(0);
  expect((await other.show('ready>')).status).toBe('idle');

  stuck.tracker.replaceSpec(validSpec(specJson()));
  expect((await stuck.show('ready>')).status).toBe('idle');
});

test('one slow screen gives unknown only until the next', async () => {
  const { show, wait } = rig(runaway('two'));
  wait(1);
  expect((await show(TRAP)).status).toBe('unknown');
  expect((await show('aaa')).status).toBe('idle');
});

test('work that is only kept off the CPU finishes, and is never suspended', () => {
  const limit = TimeLimit.join(validSpec(specJson({ id: 'starved' })), () => {});
  const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
  for (let run = 0; run < 4; run++) expect(limit.run(stall)).toEqual({ value: 'timed-out' });
  expect(limit.suspended).toBe(false);
});
