import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import { globalRegex, regex } from './regex';
import type { Page } from './sections';
import type { DialogReading, MenuRule, Selection } from './types';

const DEFAULT_MARKERS = '❯›>→';
const CHECKBOX = /^(?:\[[ xX✓✔]\]|[☐☑☒])/;
const NAMED_KEYS = new Map([
  ['tab', '\t'],
  ['shift+tab', '\x1b[Z'],
  ['esc', '\x1b'],
  ['enter', '\r'],
]);

export interface MenuRow {
  index: number;
  label: string;
  /** The row's own shortcut, if the rule captures one. */
  key?: string;
  /** Whether the selection cursor is on it. */
  current: boolean;
  /** Where it starts in the page. */
  line: number;
}

/** No rows if there are fewer than the rule asks for. */
export function readMenu(rule: MenuRule, page: Page, { searchAround }: { searchAround: boolean }): MenuRow[] {
  const suffices = (rows: MenuRow[]) => rows.length >= (rule.min_count ?? 2);
  const isComplete = (rows: MenuRow[]) => suffices(rows) && rows.some((row) => row.current);
  const inSection = readRows(rule, page, rule.section);
  if (searchAround && rule.section !== undefined && !isComplete(inSection)) {
    const anywhere = readRows(rule, page, undefined);
    if (isComplete(anywhere)) return anywhere;
  }
  return suffices(inSection) ? inSection : [];
}

function readRows(rule: MenuRule, page: Page, section: string | undefined): MenuRow[] {
  const { start } = page.range(section);
  const lines = page.linesOf(section);
  const hits = rule.continuation_lines ? hitsByLine(rule, lines) : hitsInText(rule, lines.join('\n'));

  let rows: MenuRow[] = [];
  for (const { match, line, rest } of hits) {
    const index = rule.label_group === undefined ? Number(match[1]) : rows.length + 1;
    const label = match[rule.label_group ?? 2]?.trim();
    const key = rule.key_group === undefined ? undefined : keyNamed(match[rule.key_group] ?? '');
    if (!Number.isSafeInteger(index) || index < 1 || !label) continue;
    if (rule.key_group !== undefined && key === undefined) continue;
    if (index !== (rows.at(-1)?.index ?? 0) + 1) rows = [];
    rows.push({ index, label: [label, ...rest].join(' '), key, current: false, line: start + line });
  }

  const markedBy = (markers: string) =>
    rows.filter((row) => {
      const [first] = page.lines[row.line]?.trimStart() ?? '';
      return first !== undefined && markers.includes(first);
    });
  const marked = markedBy(rule.cursor_marker ?? DEFAULT_MARKERS);
  const usual = markedBy(DEFAULT_MARKERS);
  for (const row of marked.length === 0 && usual.length === 1 ? usual : marked) row.current = true;
  return rows;
}

interface Hit {
  match: RegExpMatchArray;
  line: number;
  /** The lines that continue its label. */
  rest: string[];
}

function hitsInText(rule: MenuRule, text: string): Hit[] {
  let line = 0;
  let counted = 0;
  return [...text.matchAll(globalRegex(rule.pattern, rule.flags ?? 'm'))].map((match) => {
    // A leading `\s*` swallows the blank lines above the row.
    const start = match.index + Math.max(0, match[0].search(/\S/));
    for (; counted < start; counted++) if (text[counted] === '\n') line++;
    return { match, line, rest: [] };
  });
}

function hitsByLine(rule: MenuRule, lines: string[]): Hit[] {
  const pattern = regex(rule.pattern, rule.flags ?? 'm');
  const hits: Hit[] = [];
  let open: Hit | undefined;
  for (const [line, text] of lines.entries()) {
    const match = pattern.exec(text);
    if (match) {
      open = { match, line, rest: [] };
      hits.push(open);
    } else if (/^\s+\S/.test(text)) open?.rest.push(text.trim());
    else open = undefined;
  }
  return hits;
}

function keyNamed(text: string): string | undefined {
  const names = text.trim().split(/\s+or\s+/i);
  const letter = names.find((name) => /^[a-z]$/i.test(name));
  return letter ?? names.map((name) => NAMED_KEYS.get(name.toLowerCase())).find(Boolean);
}

/** The rows as options, or none if one press cannot choose among them. */
export function optionsOf(rows: MenuRow[], selection: Selection): DialogReading['options'] {
  if (rows.some(({ label }) => CHECKBOX.test(label))) return [];
  if (selection.select_mode === 'arrow_keys' && !rows.some((row) => row.current)) return [];
  return rows.slice(0, LIMITS.dialogOptions).map(({ index, label }) => ({
    id: String(index),
    label: clip(label.replace(/ {3,}/g, '  '), LIMITS.dialogOptionLength),
  }));
}

/** The writes that choose an option. */
export function keysToChoose(optionId: string, rows: MenuRow[], selection: Selection): string[] {
  const options = optionsOf(rows, selection);
  if (options.length === 0) {
    throw new DroverError('NOT_SUPPORTED', 'There is nothing here to answer by button. Use the terminal.');
  }
  const row = rows[options.findIndex(({ id }) => id === optionId)];
  if (!row) {
    const ids = options.map(({ id }) => id).join(', ');
    throw new DroverError('OPTION_NOT_FOUND', `There is no such option. Choose one of ${ids}.`);
  }

  const shortcut = selection.shortcuts?.find(({ label }) => regex(label).test(row.label));
  if (shortcut) return [shortcut.keys];
  const template = selection.key_for_index ?? '{index}\r';
  if (selection.select_mode !== 'arrow_keys') return [row.key ?? template.replaceAll('{index}', optionId)];
  const { up = '\x1b[A', down = '\x1b[B' } = selection.cursor_keys ?? {};
  const distance = rows.indexOf(row) - rows.findIndex(({ current }) => current);
  const steps = Array.from({ length: Math.abs(distance) }, () => (distance < 0 ? up : down));
  return [...steps, template.replaceAll('{index}', '') || '\r'];
}
