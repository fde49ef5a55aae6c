import { expect, test } from 'vitest';
import { rig, STATES } from './testing/rig';

const [LEFT, RIGHT] = ['\x1b[D', '\x1b[C'];
const IN_A_ROW = {
  pattern: '\\b(Once|Always|Reject)\\b',
  label_group: 1,
  cursor_highlight: true,
  select_mode: 'arrow_keys',
  cursor_keys: { up: LEFT, down: RIGHT },
};

const dialogRig = (extract, size?) =>
  rig(
    {
      sections: { box: { anchor: '^│ Proceed' } },
      states: [STATES[0], { id: 'ask', label: 'Asking', dialog_kind: 'permission', extract }],
      transitions: [{ from: 'starting', to: 'ask', when: { matches: 'Proceed' } }],
    },
    size,
  );

test.each(['41', '48;2;9;9;9', '7'])('follows a highlight of style %s along a row', async (style) => {
  const { show, tracker } = dialogRig({ buttons: IN_A_ROW }, { cols: 40, rows: 3 });
  const lit = (label) => `\x1b[${style}m${label}\x1b[m`;
  const { dialog } = await show(`history\n\nProceed?\n羊羊羊 ${lit('Once')} Always Reject\n`);
  expect(tracker.keysToAnswer('3')).toEqual([RIGHT, RIGHT, '\r']);

  expect((await show(`Proceed?\n羊羊羊 Once Always ${lit('Reject')}`)).dialog.options).toEqual(
    dialog.options,
  );
  expect(tracker.keysToAnswer('1')).toEqual([LEFT, LEFT, '\r']);

  await show(`Proceed?\nOnce ${lit('Reject')}`);
  expect(tracker.keysToAnswer('1')).toEqual([LEFT, '\r']);
});

test.each(['Once Always Reject', '\x1b[41mOnce \x1b[42mAlways \x1b[43mReject\x1b[m'])(
  'offers no buttons when none stands out in %j',
  async (row) => {
    expect((await dialogRig({ buttons: IN_A_ROW }).show(`Proceed?\n${row}`)).dialog.options).toEqual([]);
  },
);

test('leaves a side panel out by columns, whatever the width of the characters', async () => {
  const { show } = dialogRig({ left_of: 'Version', excerpt: { regex: '\\?\\n([^]*)\\nend' } });
  const rows = ['Proceed?', 'rm 羊羊羊 Todo', `rm ${'e\u0301'.repeat(6)} Files`, 'end       Version 1'];
  expect((await show(rows.join('\n'))).dialog.excerpt).toBe(`rm 羊羊羊\nrm ${'e\u0301'.repeat(6)}`);
  expect((await show('Proceed?\nrm a-name-that-is-long\nend')).dialog.excerpt).toBe('rm a-name-that-is-long');
});

test('reads a menu inside a box, whose section is found by its side', async () => {
  const buttons = {
    section: 'box',
    pattern: '^[❯ ] (\\d)\\. (.*)',
    continuation_lines: true,
    select_mode: 'arrow_keys',
  };
  const { show, tracker } = dialogRig({
    strip: '^│ |│$',
    title: { section: 'box', first_line: true },
    buttons,
  });
  const { dialog } = await show('Above\n│ Proceed?  │\n│   1. Yes, │\n│   always  │\n│ ❯ 2. No   │');
  expect(dialog).toMatchObject({ title: 'Proceed?', options: [{ label: 'Yes, always' }, { label: 'No' }] });
  expect(tracker.keysToAnswer('1')).toEqual(['\x1b[A', '\r']);
});

test('marks an excerpt that the program has cut short', async () => {
  const { show } = dialogRig({ excerpt: { regex: '\\?\\n([^]*)', cut_when: '(?:\\n.*){2}' } });
  expect((await show('Proceed?\none')).dialog.excerpt).toBe('one');
  expect((await show('Proceed?\none\ntwo')).dialog.excerpt).toBe('one\ntwo\n…');
});

test('cursor_inside asks where a visible cursor is, past blank rows and history', async () => {
  const focused = (cursor_inside) => ({ section: 'input', matches: 'ready>', cursor_inside });
  const { print } = rig(
    {
      sections: { input: { anchor: 'ready>', lines: 1 } },
      transitions: [
        { from: ['starting', 'busy'], to: 'ready', when: focused(true) },
        { from: 'ready', to: 'busy', when: focused(false) },
      ],
    },
    { cols: 20, rows: 5 },
  );
  expect((await print('\n\nready>')).status).toBe('idle');
  expect((await print('\x1b[?25l')).status).toBe('generating');
  expect((await print('\x1b[?25h')).status).toBe('idle');
  expect((await print('\none\ntwo\nthree\nfour')).status).toBe('generating');
  expect((await print('\x1b[H')).status).toBe('idle');
});
