import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAsciicast } from './asciicast';
import { replay } from './replay';
import { builtInDir, builtInSpec } from './testing/providers';

const dialogsIn = async (type, asciicast) =>
  (await replay(builtInSpec(type), parseAsciicast(asciicast))).flatMap(({ dialog }) => dialog ?? []);
const recorded = (type, name) =>
  dialogsIn(type, readFileSync(join(builtInDir, type, 'recordings', `${name}.cast`), 'utf8'));

test.each(['opencode', 'copilot-cli'])('%s keeps its buttons from 80 columns to 50', async (type) => {
  const dialogs = await recorded(type, 'long-resize');
  expect(dialogs[0].options).toHaveLength(3);
  expect(dialogs.at(-1)).toMatchObject({ fingerprint: dialogs[0].fingerprint, options: { length: 3 } });
});

test('opencode shows a diff without its scrollbar or the side panel', async () => {
  const [{ excerpt }] = await recorded('opencode', 'wide-diff');
  expect(excerpt).toMatch(/^1 +north +1 +north\n2 - south +2 \+ west$/);
});

test('copilot-cli reads past the blank row under an option that fills its line', async () => {
  const rows = ['Run', '─'.repeat(30), 'make', '', 'Do you want to run it?', '', '❯ 1. Yes'];
  rows.push(' 2. Yes, and do not ask again.', '', '  3. No (Esc to stop)', '', 'enter to select');
  const edge = '─'.repeat(32);
  const box = [`╭${edge}╮`, ...rows.map((row) => `│ ${row.padEnd(30)} │`), `╰${edge}╯`].join('\r\n');
  const asciicast = [{ version: 2, width: 34, height: 20 }, [0, 'o', box]].map((line) =>
    JSON.stringify(line),
  );
  expect(await dialogsIn('copilot-cli', asciicast.join('\n'))).toMatchObject([
    { title: 'Do you want to run it?', excerpt: 'make', options: { length: 3 } },
  ]);
});
