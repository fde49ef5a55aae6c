import type { ToolPart } from '@drover/schemas/chat';
import { clip } from '@drover/schemas/text';

export const LINE_LENGTH = 300;
const MAX_FIELDS = 30;

/** A path in the session's folder, from there. */
export const fromFolder = (path: string, folder: string) =>
  path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;

/** What a folded call says. Many agents begin the title with the tool's name, which is then said once. */
export function headingOf({ name, title = '' }: Pick<ToolPart, 'name' | 'title'>, folder: string) {
  const [first = '', ...rest] = clip(title, LINE_LENGTH).split(' ');
  const repeats = first.toLowerCase() === name?.toLowerCase();
  const tool = repeats ? first : name || (title ? '' : 'Tool');
  return {
    tool: clip(tool, LINE_LENGTH),
    subject: fromFolder((repeats ? rest : [first, ...rest]).join(' '), folder),
  };
}

/** The fields of an input that is a JSON object, so that a command or a file reads without its escapes. */
export function fieldsOf(input: string): [name: string, text: string][] | undefined {
  if (!input.startsWith('{')) return undefined;
  try {
    const fields = Object.entries(JSON.parse(input));
    if (fields.length === 0 || fields.length > MAX_FIELDS) return undefined;
    return fields.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]);
  } catch {
    // It was cut short, or is a command that begins with a brace.
    return undefined;
  }
}
