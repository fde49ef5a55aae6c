import { valueAt } from '../config/paths';

/** The JSON that a program printed, perhaps between lines of other text. */
export function jsonIn(output: string): unknown {
  const text = output.trim();
  const between = (start: RegExp, end: string) => text.slice(text.search(start), text.lastIndexOf(end) + 1);
  for (const candidate of [text, between(/^\{/m, '}'), between(/^\[/m, ']')]) {
    try {
      return JSON.parse(candidate);
    } catch {
      // It is not this part of the output.
    }
  }
  return undefined;
}

/** A path is keys joined by dots. Without one, it is the whole value. */
export const fieldOf = (json: unknown, path: string | undefined) =>
  path ? valueAt(json, path.split('.')) : json;

export const hasFields = (json: unknown, wanted: Record<string, unknown> = {}) =>
  Object.entries(wanted).every(([path, value]) => fieldOf(json, path) === value);
