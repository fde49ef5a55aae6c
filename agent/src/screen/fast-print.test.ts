import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repaint } from './repaint';
import { createTerminal, parseNow } from './terminal';
import { appearance, programOutput } from './testing/screens';

/** Links, curly underlines, line drawing, inserting, no wrapping, repeating, and moves onto wide characters. */
const rarer = fc.constantFrom(
  ...[
    '\x1b]8;;http://a\x07',
    '\x1b]8;;\x07',
    '\x1b[4:3m',
    '\x1b(0',
    '\x1b(B',
    '\x1b[4h',
    '\x1b[4l',
    '\x1b[?7l',
  ],
  ...['\x1b[3b', '\x7f', '\u0301', 'q', '漢字\b', '漢字\b\b', '漢字\b\b\b'],
);

const underlines = ({ buffer: { active }, cols }) =>
  Array.from({ length: active.length * cols }, (_, at) =>
    active
      .getLine(Math.floor(at / cols))
      .getCell(at % cols)
      .getUnderlineStyle(),
  );

test("any output leaves the same terminal as xterm's own printing does", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(programOutput, rarer, rarer), { maxLength: 12 }), (parts) => {
      const [fast, plain] = [0, 1].map(() => createTerminal({ cols: 20, rows: 5 }));
      const input = plain._core._inputHandler;
      input._parser.setPrintHandler((...run) => input.print(...run));
      const [ours, theirs] = [fast, plain].map((terminal) => {
        for (const part of parts) parseNow(terminal, Buffer.from(part));
        return [appearance(terminal), repaint(terminal, 100), underlines(terminal)];
      });
      expect(ours).toEqual(theirs);
    }),
    { numRuns: 100 },
  );
});
