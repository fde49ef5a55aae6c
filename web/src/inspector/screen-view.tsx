import type { Explanation, SectionView } from '@drover/schemas/inspector';
import clsx from 'clsx';
import { useState } from 'react';
import { useWidth } from '../browser/use-width';
import { CHARACTER_WIDTH } from '../terminal/geometry';
import { TERMINAL_THEME } from '../terminal/theme';
import { plural } from '../ui/plural';

const { blue, magenta, cyan, green, red, brightWhite } = TERMINAL_THEME;
const COLOURS = [blue, magenta, cyan, green, red, brightWhite];
const FONT_PX = { min: 5, max: 13 };
const LINE_HEIGHT = 1.3;
/** Each section has a lane of its own in the margin, as sections overlap. */
const LANE_PX = 5;
const MAX_LANES = 12;
const PADDING_PX = 8;

const colourOf = (index: number) => COLOURS[index % COLOURS.length];

function extentOf({ start, end, missed }: SectionView, firstVisible: number): string {
  if (missed) return start === end ? 'no anchor, so empty' : 'no anchor, so everything';
  if (start === end) return 'empty';
  const lines = plural(end - start, 'line');
  return start < firstVisible ? `${lines}, from the history` : lines;
}

/** The text that the spec sees, with its sections drawn over it. Choosing one shows it alone. */
export function ScreenView({ screen, sections }: Pick<Explanation, 'screen' | 'sections'>) {
  const [ref, width] = useWidth();
  const [chosen, setChosen] = useState<string>();
  const { firstVisible, cols } = screen;
  const lines = screen.lines.slice(firstVisible);
  const margin = PADDING_PX + Math.min(sections.length, MAX_LANES) * LANE_PX;
  const fitting = (width - margin - PADDING_PX) / (cols * CHARACTER_WIDTH);
  const fontSize = Math.min(FONT_PX.max, Math.max(FONT_PX.min, fitting));
  const rowHeight = fontSize * LINE_HEIGHT;
  const isShown = (name: string) => chosen === name || !sections.some((each) => each.name === chosen);

  return (
    <div data-theme="dark" className="overflow-hidden rounded-lg border bg-terminal text-ink">
      <div ref={ref} className="overflow-x-auto py-2">
        <div className="relative min-h-8 min-w-max" style={{ paddingLeft: margin }}>
          {sections.map(({ name, start, end }, index) => {
            const top = Math.max(0, start - firstVisible);
            const rows = end - firstVisible - top;
            if (rows <= 0 || !isShown(name)) return null;
            const colour = colourOf(index);
            return (
              <div
                key={name}
                data-testid="section"
                data-section={name}
                className="pointer-events-none absolute right-0 rounded-l-xs border-y border-l-[3px]"
                style={{
                  top: top * rowHeight,
                  height: rows * rowHeight,
                  left: PADDING_PX / 2 + (index % MAX_LANES) * LANE_PX,
                  borderColor: `${colour}55`,
                  borderLeftColor: colour,
                  background: `${colour}${chosen === name ? '30' : '12'}`,
                }}
              />
            );
          })}
          <pre
            data-testid="inspected-screen"
            className="relative font-mono"
            style={{ fontSize, lineHeight: `${rowHeight}px` }}
          >
            {lines.join('\n')}
          </pre>
          {lines.length === 0 && <p className="text-xs text-faint">The screen is blank.</p>}
        </div>
      </div>
      {sections.length > 0 && (
        <div className="flex flex-wrap gap-1 border-t p-1.5">
          {sections.map((section, index) => (
            <button
              key={section.name}
              type="button"
              aria-pressed={chosen === section.name}
              onClick={() => setChosen(chosen === section.name ? undefined : section.name)}
              className={clsx(
                'flex max-w-full cursor-pointer items-center gap-1.5 rounded-sm px-1.5 py-0.5 text-2xs hover:bg-selected aria-pressed:bg-selected',
                !isShown(section.name) && 'opacity-60',
              )}
            >
              <span className="h-3 w-0.75 shrink-0 rounded-full" style={{ background: colourOf(index) }} />
              <span className="truncate font-mono">{section.name}</span>
              <span className="shrink-0 text-faint">{extentOf(section, firstVisible)}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
