import { isRecord } from '@drover/schemas/record';
import { parseRecord } from '../jsonl';

/** Times below this are in seconds. */
const FIRST_MILLISECOND_TIME = 1e12;

/** A list gives its texts, each on a line. An object with no `text` gives its JSON. */
export function asText(value: unknown): string {
  if (value === undefined || value === null || value === false) return '';
  if (typeof value !== 'object') return String(value);
  if (!Array.isArray(value)) return 'text' in value ? asText(value.text) : JSON.stringify(value, null, 2);
  const texts = value.map((block) => (isRecord(block) ? block.text : block));
  return texts.filter((text) => typeof text === 'string' && text !== '').join('\n');
}

export function asTime(value: unknown): number | undefined {
  if (typeof value !== 'number' && typeof value !== 'string') return undefined;
  const number = Number(value);
  const time = Number.isNaN(number)
    ? Date.parse(String(value))
    : number * (number < FIRST_MILLISECOND_TIME ? 1000 : 1);
  return time > 0 && Number.isFinite(time) ? Math.round(time) : undefined;
}

/** A tool's arguments, which some agents record as JSON inside a string. */
export function asInput(value: unknown): { input?: string; title?: string } {
  const parsed = typeof value === 'string' ? (parseRecord(value) ?? value) : value;
  if (parsed === undefined || parsed === null) return {};
  if (typeof parsed !== 'object') return { input: String(parsed), title: asTitle(parsed) };
  const title = asTitle(Object.values(parsed).find((field) => typeof field === 'string'));
  return { input: JSON.stringify(parsed, null, 2), title };
}

export const asTitle = (value: unknown) => asText(value).trim().split('\n', 1)[0]?.slice(0, 300) || undefined;

/** Where the next tag that begins so stands, attributes and all. Some agents give a closing tag those too. */
function findTag(text: string, beginning: string, from: number): { start: number; end: number } | undefined {
  for (let start = text.indexOf(beginning, from); start >= 0; start = text.indexOf(beginning, start + 1)) {
    if (!/[\s>]/.test(text.charAt(start + beginning.length))) continue;
    const end = text.indexOf('>', start) + 1;
    return end > 0 ? { start, end } : undefined;
  }
  return undefined;
}

/** Removes each `<tag>` that is closed: with what it holds, or leaving that. */
export function withoutTags(
  text: string,
  tags: string[] = [],
  keep: 'content' | 'nothing' = 'nothing',
): string {
  let rest = text;
  for (const tag of tags) {
    let kept = '';
    let from = 0;
    for (;;) {
      const opening = findTag(rest, `<${tag}`, from);
      const closing = opening && findTag(rest, `</${tag}`, opening.end);
      if (!closing) break;
      kept += rest.slice(from, opening.start);
      if (keep === 'content') kept += rest.slice(opening.end, closing.start);
      from = closing.end;
    }
    rest = kept + rest.slice(from);
  }
  return rest;
}

/** Drops blank lines around a text, and keeps the indentation of its first line. */
export const trimmed = (text: string) =>
  text.slice(text.lastIndexOf('\n', text.length - text.trimStart().length) + 1).trimEnd();
