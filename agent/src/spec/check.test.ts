import schema from '@drover/schemas/v1/cli-spec.schema.json';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { checkSpec } from './check';
import { STATES, specJson } from './testing/rig';
import { ADHDEV_FORMAT } from './types';

const when = (condition) => ({
  transitions: [...specJson().transitions, { from: 'busy', to: 'ready', when: condition }],
});
const withState = (keys) => ({ states: STATES.with(1, { ...STATES[1], ...keys }) });
const WHEN = '/transitions/2/when';

test('a sound spec has no findings', () => {
  const json = specJson({ _note: 'x', ...when({ matches: '(?:^|\\n)[^$]\\$(?=\\n|$)' }) });
  expect(checkSpec(json)).toEqual({ spec: json, findings: [] });
});

test.each([
  [{ $schema: 'spec@3' }, '/$schema', 'must be one of'],
  [{ send_message: {} }, '/send_message/submit_key', 'is required'],
  [{ states: [] }, '/states', 'not be empty'],
  [{ states: [...STATES, STATES[1]] }, '/states/3/id', 'Another state'],
  [withState({ initial: true }), '/states', 'Exactly one'],
  [withState({ status: 'waiting_external', modal: true }), '/states/1/modal', 'cannot be modal'],
  [
    withState({ extract: { buttons: { pattern: '(' } } }),
    '/states/1/extract/buttons/pattern',
    'Unterminated',
  ],
  [{ transitions: [{ from: ['*'], to: 'ready' }] }, '/transitions/0/from/0', 'no state "*"'],
  [when({ stable_ms: '500' }), `${WHEN}/stable_ms`, 'must be a number'],
  [when({ all: [{ changed: true }] }), `${WHEN}/all/0`, 'not a condition'],
  [when({ matches: 'x', section: 'toString' }), `${WHEN}/section`, 'no section'],
  [when({ matches: 'x', flags: 'q' }), `${WHEN}/matches`, 'flags'],
  [
    when({ not: { matches: 'REPLACE_ME_PROMPT' } }),
    `${WHEN}/not/matches`,
    '"REPLACE_ME_PROMPT" is a placeholder',
  ],
  [{ sections: { 'a/b': { anchor: ['x', '['] } } }, '/sections/a~1b/anchor/1', 'not a valid regex'],
  [{ refocus_when_stalled_ms: 5 }, '/refocus_when_stalled_ms', 'send_on_spawn'],
  [
    { control_bar: [{ id: 'a', label: 'A', action: { type: 'send_keys' } }] },
    '/control_bar/0/action/keys',
    'required',
  ],
  [{ $schema: ADHDEV_FORMAT, ...when({ title: 'x' }) }, `${WHEN}/title`, 'drover:cli/spec@1'],
  [{ $schema: ADHDEV_FORMAT, ...withState({ status: 'unknown' }) }, '/states/1/status', 'drover:cli/spec@1'],
])('error: %j', (overrides, pointer, words) => {
  expect(checkSpec(specJson(overrides))).toEqual({
    findings: [{ severity: 'error', pointer, message: expect.stringContaining(words) }],
  });
});

test.each([
  [{ spawnArgs: [] }, '/spawnArgs', 'Did you mean "spawn_args"'],
  [{ states: [...STATES, { id: 'lost', label: 'Lost' }] }, '/states/3', 'unreachable'],
  [when({ matches: '^ready' }), `${WHEN}/matches`, '"m" flag'],
  [when({ section: 'x', any: [] }), `${WHEN}/section`, 'each condition inside'],
  [{ sections: { a: { until: 'b' } } }, '/sections/a/until', 'no section'],
  [{ $schema: ADHDEV_FORMAT, interrupt_keys: ['x'] }, '/interrupt_keys', 'is ignored'],
  [
    { transitions: [...specJson().transitions, { from: 'starting', to: 'ready', when: { elapsed_ms: 9 } }] },
    '/transitions/2',
    'never means ready',
  ],
])('warning: %j', (overrides, pointer, words) => {
  expect(checkSpec(specJson(overrides))).toEqual({
    spec: expect.any(Object),
    findings: [{ severity: 'warning', pointer, message: expect.stringContaining(words) }],
  });
});

test("spec@4 is warned of each of Drover's own keys, and runs without them", () => {
  const withKeys = ({ sending, extract, buttons, condition } = {}) =>
    specJson({
      $schema: ADHDEV_FORMAT,
      send_message: { submit_key: '\r', ...sending },
      ...withState({ extract: { ...extract, buttons: { pattern: '(1) (.+)', ...buttons } } }),
      ...when({ matches: 'x', ...condition }),
    });
  const own = {
    sending: { space_after: '@', max_paste_bytes: 2048 },
    extract: { left_of: 'x', strip: 'x' },
    buttons: { cursor_highlight: true, shortcuts: [{ label: 'No', keys: 'n' }] },
    condition: { cursor_inside: false },
  };
  const { spec, findings } = checkSpec(withKeys(own));
  expect(spec).toEqual(withKeys());
  expect(findings.map(({ pointer }) => pointer.split('/').at(-1))).toEqual(
    Object.values(own).flatMap(Object.keys),
  );
});

test('endless nesting is refused', () => {
  let condition = { all: [] };
  for (let depth = 0; depth < 50_000; depth++) condition = { not: condition };
  expect(checkSpec(specJson(when(condition))).findings[0].message).toContain('levels deep');
});

test('the schema is valid draft-07, and describes every key', () => {
  expect(new Ajv().validateSchema(schema)).toBe(true);
  const undescribed = (node) =>
    typeof node === 'object' && node
      ? [
          ...Object.keys(node.properties ?? {}).filter((key) => !node.properties[key].description),
          ...Object.entries(node).flatMap(([key, child]) => (key === 'if' ? [] : undescribed(child))),
        ]
      : [];
  expect(undescribed(schema)).toEqual([]);
});
