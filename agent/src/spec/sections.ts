import { regex } from './regex';
import type { AnchorContext, Section } from './types';

export interface Range {
  start: number;
  end: number;
  /** Whether the section has an anchor that no line matched. */
  missed: boolean;
}

/** Lines of text, and a spec's sections within them. Each section is found when first asked for. */
export class Page {
  readonly #ranges = new Map<string, Range>();

  constructor(
    readonly lines: string[],
    private readonly sections: Record<string, Section> = {},
    private readonly searched = lines,
  ) {}

  /** Other text for each line, with the sections where they are now. */
  withLines(lines: string[]): Page {
    return new Page(lines, this.sections, this.searched);
  }

  /** Without a name, everything. */
  range(name?: string): Range {
    const section = this.#section(name);
    if (name === undefined || !section) return { start: 0, end: this.lines.length, missed: false };
    let range = this.#ranges.get(name);
    if (!range) {
      range = this.#cutShort(locate(section, this.searched), section.until);
      this.#ranges.set(name, range);
    }
    return range;
  }

  linesOf(name?: string): string[] {
    const { start, end } = this.range(name);
    return this.lines.slice(start, end);
  }

  text(name?: string): string {
    return this.linesOf(name).join('\n');
  }

  /** Whether the section starts at a line that its anchor picked out. */
  isAnchored(name?: string): boolean {
    return this.#section(name)?.anchor !== undefined && !this.range(name).missed;
  }

  #section(name?: string): Section | undefined {
    return name !== undefined && Object.hasOwn(this.sections, name) ? this.sections[name] : undefined;
  }

  #cutShort(range: Range, until: string | undefined): Range {
    if (until === undefined) return range;
    const other = this.#section(until);
    let end = range.end;
    if (until.startsWith('^')) end = firstHitAfter(this.searched, regex(until), range.start) ?? end;
    else if (other) end = locate(other, this.searched).start;
    return { ...range, end: Math.max(range.start, end) };
  }
}

function locate(section: Section, lines: string[]): Range {
  const total = lines.length;
  if (section.anchor !== undefined) return locateByAnchor(section, lines);
  let start = 0;
  if (section.from_top !== undefined) start = lineCount(section.from_top, total);
  else if (section.from_bottom !== undefined) start = total - lineCount(section.from_bottom, total);
  return { start, end: total, missed: false };
}

function lineCount(size: number | string, total: number): number {
  const share = typeof size === 'string' && size.trimEnd().endsWith('%');
  const count = share ? (Number.parseFloat(size) / 100) * total : Number(size);
  return Math.min(total, Math.max(0, Math.round(count)));
}

function locateByAnchor(section: Section, lines: string[]): Range {
  const hits = [section.anchor ?? []]
    .flat()
    .map((anchor, position) => {
      const pattern = regex(anchor, section.anchor_flags);
      const context = Array.isArray(section.anchor_context)
        ? section.anchor_context[position]
        : section.anchor_context;
      const isHit = (line: string, row: number) => pattern.test(line) && fits(context ?? {}, lines, row);
      return section.anchor_last ? lines.findLastIndex(isHit) : lines.findIndex(isHit);
    })
    .filter((row) => row >= 0);
  if (hits.length === 0) {
    return { start: 0, end: section.anchor_miss === 'empty' ? 0 : lines.length, missed: true };
  }

  const hit = Math.min(...hits);
  const start = Math.max(0, hit - (section.above ?? 0));
  let end = lines.length;
  if (section.until_regex !== undefined) {
    end = firstHitAfter(lines, regex(section.until_regex, section.until_regex_flags), hit) ?? end;
  } else if (section.lines !== undefined) {
    end = Math.min(end, start + section.lines);
  }
  return { start, end, missed: false };
}

function fits(context: AnchorContext, lines: string[], row: number): boolean {
  const holds = (line: string | undefined, source?: string, flags?: string) =>
    source === undefined || (line !== undefined && regex(source, flags).test(line));
  return (
    holds(lines[row - 1], context.prev, context.prev_flags) &&
    holds(lines[row + 1], context.next, context.next_flags)
  );
}

function firstHitAfter(lines: string[], pattern: RegExp, after: number): number | undefined {
  const row = lines.findIndex((line, index) => index > after && pattern.test(line));
  return row < 0 ? undefined : row;
}
