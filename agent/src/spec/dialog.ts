import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import type { Terminal } from '@xterm/headless';
import { Cells } from './cells';
import { type Question, withoutMotion } from './fingerprint';
import { dialogKind } from './graph';
import { type MenuRow, optionsOf, readMenu } from './menu';
import { globalRegex, regex } from './regex';
import { trimBlankLines } from './screen';
import type { Page } from './sections';
import type { DialogReading, ExcerptRule, State, TitleRule } from './types';

/** How far above its buttons a dialog is taken to start, when nothing marks its top. */
const GUESSED_HEIGHT = 12;
/** The most that is read of a dialog whose top is marked. */
const MAX_HEIGHT = 400;
const RULE = /^[\s─╌═]*$/;
const BORDER = /^[\s\u2500-\u259f]+$/;
const BOX_TOP = /^\s*(?:[╭┌╔┏]|[─═━]{8})/;

export interface Extraction {
  dialog: Omit<DialogReading, 'fingerprint'>;
  /** What its options stand for. */
  rows: MenuRow[];
  question: Question;
}

export function extractDialog(
  state: State,
  drawn: Page,
  { searchAround, terminal }: { searchAround: boolean; terminal?: Terminal },
): Extraction {
  const { title: titleRule, excerpt: excerptRule, buttons } = state.extract ?? {};
  const kind = dialogKind(state);
  const cells = terminal && new Cells(terminal, drawn.lines);
  const page = cleaned(drawn, state, cells);
  const rows = buttons ? readMenu(buttons, page, { searchAround }) : [];
  if (buttons?.cursor_highlight) {
    const selected = cells?.highlighted(rows);
    for (const row of rows) row.current = row === selected;
  }
  const title = (titleRule && readTitle(titleRule, page)) || state.label;

  let excerpt: string;
  let question: Question;
  if (excerptRule) {
    excerpt = readExcerpt(excerptRule, page);
    // Its anchor has scrolled away, and nobody should take the rest of a command for all of it.
    const isCut = page.range(excerptRule.section).missed && (excerpt !== '' || kind === 'permission');
    if (isCut) excerpt = `…\n${excerpt}`.trimEnd();
    const { cut_when, section } = excerptRule;
    if (cut_when !== undefined && regex(cut_when).test(page.text(section))) excerpt += '\n…';
    const labels = rows.map(({ label }) => label);
    // Labels and titles have had their line breaks turned into spaces, so any space may stand for one.
    const around = withoutMotion([title, ...labels].join('\n')).replaceAll(' ', '\n');
    question = { text: `${excerpt}\n${around}`, openTop: false };
  } else {
    const body = findBody(state, page, rows);
    const lines = page.lines.slice(body.start, rows[0]?.line ?? body.end);
    excerpt = tidy(lines.filter((line) => line.trim() !== title));
    const text = withoutMotion(page.lines.slice(body.start, body.end).join('\n'), buttons?.cursor_marker);
    question = { text, openTop: body.guessed };
  }

  // Only a spec that calls its dialog a sign-in itself is trusted to have buttons that work there.
  const pressable = kind === 'sign-in' && !state.dialog_kind ? [] : rows;
  return {
    dialog: {
      kind,
      title: clip(title, LIMITS.dialogTitleLength),
      excerpt: clip(excerpt, LIMITS.dialogExcerptLength),
      options: optionsOf(pressable, buttons ?? {}),
    },
    rows: pressable,
    question,
  };
}

/** Without what shares the dialog's rows and is no part of it. */
function cleaned(page: Page, { extract: { left_of, strip } = {} }: State, cells: Cells | undefined): Page {
  const lines = cells && left_of !== undefined ? cells.leftOf(left_of) : page.lines;
  if (strip === undefined) return page.withLines(lines);
  const unwanted = globalRegex(strip);
  return page.withLines(lines.map((line) => line.replace(unwanted, '').trimEnd()));
}

function readTitle(rule: TitleRule, page: Page): string | undefined {
  if (!rule.first_line) {
    const match = search(rule, page);
    return oneLine(match?.[1] ?? match?.[0] ?? '');
  }
  const [first, ...later] = page.linesOf(rule.section).filter((line) => !RULE.test(line));
  if (first === undefined || rule.detail_until === undefined) return first?.trim();
  const stop = regex(rule.detail_until);
  const end = later.findIndex((line) => stop.test(line));
  return oneLine([first, ...(end < 0 ? later : later.slice(0, end))].join('\n'));
}

function readExcerpt(rule: ExcerptRule, page: Page): string {
  if (rule.regex === undefined) return tidy(page.linesOf(rule.section));
  const match = search(rule, page);
  const [whole = '', ...groups] = match ?? [];
  const named = Object.values(match?.groups ?? {}).filter(Boolean);
  const parts = named.length > 0 ? named : [groups.find((group) => group !== undefined) ?? whole];
  return parts.map(tidyMatch).join('\n\n');
}

function tidyMatch(text: string): string {
  const [first = '', ...rest] = text.split('\n');
  // A match that starts after a prompt sign has left its first line's indentation behind.
  return /^[^\s│┃║─━═╭┌]/.test(first) ? `${first}\n${tidy(rest)}`.trimEnd() : tidy([first, ...rest]);
}

function search(rule: TitleRule | ExcerptRule, page: Page): RegExpExecArray | null {
  return regex(rule.regex ?? '', rule.flags ?? 'i').exec(page.text(rule.section));
}

function oneLine(text: string): string {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
}

/** Takes off the box and the indentation that the lines share. */
function tidy(lines: string[]): string {
  const bare = lines
    .filter((line) => !BORDER.test(line) || /^[\s│┃║]*$/.test(line))
    .map((line) => line.replace(/^\s*[│┃║]|[│┃║]$/g, '').trimEnd());
  const indent = bare.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return trimBlankLines(bare.map((line) => line.slice(indent))).join('\n');
}

/** The lines of a dialog whose spec does not say where its subject is. */
function findBody(
  state: State,
  page: Page,
  rows: MenuRow[],
): { start: number; end: number; guessed: boolean } {
  const { title, buttons } = state.extract ?? {};
  const section = [title?.section, buttons?.section].find((name) => page.isAnchored(name));
  const range = page.range(section ?? title?.section);
  const firstRow = rows[0]?.line;
  const end = endOfRows(page, rows) ?? range.end;
  const bottom = firstRow ?? end;

  // An anchor on the closing question alone would leave out the command above it.
  const marked = section !== undefined && page.lines.slice(range.start, bottom).filter(Boolean).length > 1;
  if (marked) return { start: Math.max(range.start, bottom - MAX_HEIGHT), end, guessed: false };

  const highest = Math.max(0, bottom - GUESSED_HEIGHT);
  const boxTop = page.lines.slice(highest, bottom).findIndex((line) => BOX_TOP.test(line));
  return { start: highest + Math.max(0, boxTop), end, guessed: boxTop < 0 };
}

/** The line after the last row, and after any lines that its label wraps onto. */
function endOfRows(page: Page, rows: MenuRow[]): number | undefined {
  const last = rows.at(-1);
  if (!last) return undefined;
  const column = page.lines[last.line]?.indexOf(last.label.split(' ', 1)[0] ?? '') ?? 0;
  let end = last.line + 1;
  while ((page.lines[end]?.search(/[^\s│┃║]/) ?? -1) >= Math.max(1, column)) end++;
  return end;
}
