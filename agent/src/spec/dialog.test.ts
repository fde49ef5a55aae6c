import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Fingerprints } from './fingerprint';
import { rig, STATES } from './testing/rig';
import { ADHDEV_FORMAT, DROVER_FORMAT } from './types';

const NUMBERED = '^\\s*(?:[❯*] )?(\\d+)\\. (.+)$';
const MENU = 'rm -r build\nProceed?\n❯ 1. Yes\n  2. No';

function dialogRig({ buttons = {}, extract = {}, state = {}, $schema = ADHDEV_FORMAT } = {}) {
  const asking = { matches: 'Proceed' };
  return rig({
    $schema,
    sections: { modal: { anchor: 'Proceed', anchor_last: true }, box: { anchor: 'Command' } },
    states: [
      ...STATES.slice(0, 2),
      {
        id: 'ask',
        label: 'Asking',
        modal: true,
        extract: {
          title: { section: 'modal', first_line: true },
          buttons: { section: 'modal', pattern: NUMBERED, ...buttons },
          ...extract,
        },
        ...state,
      },
    ],
    transitions: [
      { from: ['starting', 'ready'], to: 'ask', when: asking },
      { from: 'ask', to: 'ready', when: { all: [{ not: asking }, { stable_ms: 800 }] } },
    ],
  });
}

const labels = ({ dialog }) => dialog.options.map(({ label }) => label);
const failure = (code) => expect.objectContaining({ code });

test('a shortcut chooses its row, and leaves the others to the select mode', async () => {
  const buttons = { select_mode: 'arrow_keys', shortcuts: [{ label: '^No', keys: '\x1b' }] };
  const { show, tracker } = dialogRig({ buttons, $schema: DROVER_FORMAT });
  await show(MENU);
  expect(['1', '2'].map((id) => tracker.keysToAnswer(id))).toEqual([['\r'], ['\x1b']]);
});

describe('reading', () => {
  test('title, subject and options', async () => {
    expect((await dialogRig().show(MENU)).dialog).toMatchObject({
      title: 'Proceed?',
      excerpt: 'rm -r build',
      options: [
        { id: '1', label: 'Yes' },
        { id: '2', label: 'No' },
      ],
    });
  });

  test.each([
    [{}, 'choice'],
    [{ modal_kind: 'approval' }, 'permission'],
    [{ modal_kind: 'confirm' }, 'choice'],
    [{ modal_kind: 'approval', status: 'owner_attention' }, 'choice'],
    [{ modal_kind: 'approval', label: 'Trust required' }, 'trust'],
    [{ label: 'Signing in' }, 'sign-in'],
    [{ dialog_kind: 'permission' }, 'choice'],
  ])('in spec@4, %j is of kind %s', async (state, kind) => {
    expect((await dialogRig({ state }).show(MENU)).dialog.kind).toBe(kind);
  });

  test.each([
    [{ first_line: true, detail_until: '1\\.' }, 'rm -r build Proceed?'],
    [{ regex: 'RM -r (\\w+)' }, 'build'],
    [{ regex: 'absent' }, 'Asking'],
  ])('title %j', async (title, expected) => {
    expect((await dialogRig({ extract: { title } }).show(`───\n${MENU}`)).dialog.title).toBe(expected);
  });

  test('an excerpt rule takes its first matching group, without the box', async () => {
    const extract = { excerpt: { regex: 'never(x)|Run:\\n([^]*)\\nProceed' } };
    const { show } = dialogRig({ $schema: 'drover:cli/spec@1', extract });
    const { dialog } = await show('Run:\n │ if x\n │   y\nProceed?\n1. Yes\n2. No');
    expect(dialog.excerpt).toBe('if x\n  y');
  });

  test('an excerpt rule with named groups joins those that matched', async () => {
    const extract = { excerpt: { regex: '(?<none>x)?(?<diff>\\+.*)\\nEdit\\?\\n(?<file>.*)' } };
    const { show } = dialogRig({ $schema: 'drover:cli/spec@1', extract });
    const { dialog } = await show('+one\nEdit?\n  a.txt\nProceed?\n1. Yes\n2. No');
    expect(dialog.excerpt).toBe('+one\n\na.txt');
  });

  test('an excerpt whose top is off the screen says so', async () => {
    const extract = { excerpt: { section: 'box', regex: '(.*)\\nProceed' } };
    const { show } = dialogRig({ $schema: 'drover:cli/spec@1', extract });
    expect((await show(`Command\n${MENU}`)).dialog.excerpt).toBe('rm -r build');
    expect((await show(MENU)).dialog.excerpt).toBe('…\nrm -r build');
  });

  test('a permission request whose subject has all scrolled away says so', async () => {
    const extract = { excerpt: { section: 'box', regex: '\\$ (.*)' } };
    const { show } = dialogRig({
      $schema: 'drover:cli/spec@1',
      extract,
      state: { dialog_kind: 'permission' },
    });
    expect((await show(MENU)).dialog.excerpt).toBe('…');
  });

  test.each([
    ['only the last ascending run', {}, 'Proceed\n1. a\n2. b\n3. c\n1. Yes\n2. No', ['Yes', 'No']],
    [
      'continued labels',
      { continuation_lines: true },
      'Proceed\n1. Yes\n   do\n2. No\n\n hint',
      ['Yes do', 'No'],
    ],
    ['too few rows', {}, 'Proceed\n1. Yes', []],
    ['rows outside the section', {}, '❯ 1. Yes\n  2. No\nProceed', ['Yes', 'No']],
    ['rows outside it with no cursor', {}, '1. Yes\n2. No\nProceed', []],
    ['checkboxes', {}, 'Proceed\n❯ 1. [ ] a\n  2. [x] b', []],
  ])('buttons: %s', async (_, buttons, screen, expected) => {
    expect(labels(await dialogRig({ buttons }).show(screen))).toEqual(expected);
  });

  test('everything is clipped to the limits', async () => {
    const rows = Array.from({ length: 30 }, (_, row) => `${row + 1}. ${'x\n  '.repeat(row ? 0 : 150)}y`);
    const { print } = dialogRig({ buttons: { continuation_lines: true } });
    await print(`Proceed?\n${'z'.repeat(3000)}\n`);
    const { dialog } = await print(rows.join('\n'));
    expect([dialog.excerpt.length, dialog.options.length, dialog.options[0].label.length]).toEqual([
      2000, 20, 200,
    ]);
  });
});

describe('answering', () => {
  test('by number', async () => {
    const { show, tracker } = dialogRig({ buttons: { key_for_index: '{index}!' } });
    expect(() => tracker.keysToAnswer('1')).toThrow(failure('NOT_SUPPORTED'));
    await show(MENU);
    expect(tracker.keysToAnswer('2')).toEqual(['2!']);
    expect(() => tracker.keysToAnswer('3')).toThrow(failure('OPTION_NOT_FOUND'));
  });

  test('by shortcut', async () => {
    const { show, tracker } = dialogRig({
      buttons: { pattern: '^(\\w+) \\((.+)\\)', label_group: 1, key_group: 2 },
    });
    const reading = await show('Proceed\nAlways (shift+tab)\nOdd (ctrl+q)\nNo (esc or n)');
    expect(labels(reading)).toEqual(['Always', 'No']);
    expect([tracker.keysToAnswer('1'), tracker.keysToAnswer('2')]).toEqual([['\x1b[Z'], ['n']]);
  });

  test('by arrow keys, from where the cursor is', async () => {
    const { show, tracker } = dialogRig({ buttons: { select_mode: 'arrow_keys', cursor_marker: '*' } });
    await show('Proceed\n\n* 1. a\n  2. b\n  3. c');
    expect(tracker.keysToAnswer('3')).toEqual(['\x1b[B', '\x1b[B', '\r']);
    await show('Proceed\n  1. a\n❯ 2. b\n  3. c');
    expect(tracker.keysToAnswer('1')).toEqual(['\x1b[A', '\r']);
    expect(labels(await show('Proceed\n  1. a\n  2. b'))).toEqual([]);
    expect(() => tracker.keysToAnswer('1')).toThrow(failure('NOT_SUPPORTED'));
  });

  test('a dialog that has left the screen cannot be answered, and what follows is not a new one', async () => {
    const { show, tracker } = dialogRig();
    const { dialog } = await show(MENU);
    await show('I did:\n1. this\n2. that', 0);
    expect(tracker.refresh().dialog).toEqual({ ...dialog, options: [] });
    expect(() => tracker.keysToAnswer('1')).toThrow(failure('NOT_SUPPORTED'));
  });

  test('a picker', async () => {
    const { show, tracker } = dialogRig();
    const action = {
      type: 'open_picker',
      trigger_keys: '/model\r',
      wait_for: { regex: 'models' },
      extract_choices: { pattern: NUMBERED },
      submit_key: '{index}\n',
    };
    expect(tracker.readPicker(action)).toBeUndefined();
    await show('Models\n  1. Small\n❯ 2. Large');
    const picker = tracker.readPicker(action);
    expect(picker.choices[1]).toEqual({ id: '2', label: 'Large', current: true });
    expect(picker.keysToChoose('1')).toEqual(['1\n']);
  });
});

describe('fingerprints', () => {
  const screen = '⠋ Waiting (3s)\nrm -r /tmp/x && sleep 5s\nProceed?\n❯ 1. Yes\n  2. No';

  test.each([
    ['the cursor moves', '❯ 1. Yes\n  2.', '  1. Yes\n❯ 2.', true],
    ['a spinner and a timer tick', '⠋ Waiting (3s)', '⠙ Waiting (1m 4s)', true],
    ['a line wraps', 'x && sle', 'x\n&& sle\n', true],
    ['the command differs', '/tmp/x', '/tmp/y', false],
    ['only a space in it differs', '/tmp/x', '/ tmp/x', false],
    ['a duration in it differs', 'sleep 5s', 'sleep 9s', false],
    ['an option differs', 'Yes', 'Yes, always', false],
  ])('when %s', async (_, from, to, same) => {
    const { show } = dialogRig();
    const before = (await show(screen)).dialog.fingerprint;
    const after = (await show(screen.replace(from, to))).dialog.fingerprint;
    expect(after === before).toBe(same);
  });

  test('a narrower window pushes text off the top without making a new question', async () => {
    const { show, terminal } = dialogRig();
    const text = `${'Earlier output that is long enough to wrap when narrow.\n'.repeat(14)}${MENU}`;
    const before = (await show(text)).dialog;
    terminal.resize(30, 40);
    const after = (await show(text)).dialog;
    expect(after.excerpt).not.toBe(before.excerpt);
    expect(after.fingerprint).toBe(before.fingerprint);
  });

  test('any wrapping of a text is the same question', () => {
    const words = fc.array(fc.stringMatching(/^[a-z]{1,12}$/), { minLength: 1 });
    const width = fc.integer({ min: 2, max: 30 });
    fc.assert(
      fc.property(words, width, width, (text, one, other) => {
        const fingerprints = new Fingerprints();
        const at = (cols) => {
          const wrapped = text.join(' ').replace(new RegExp(`.{${cols}}`, 'g'), '$&\n');
          return fingerprints.of({ text: wrapped, openTop: false }, { stateId: 'ask', cols });
        };
        expect(at(one)).toBe(at(other));
      }),
    );
  });
});
