import type { MachineView } from '@drover/schemas/machine';
import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { ToggleRight } from 'lucide-react';
import Link from 'next/link';
import { useRef } from 'react';
import { routes } from '../browser/routes';
import { useShortcuts } from '../browser/shortcuts';
import { useMedia } from '../browser/use-media';
import { Presence } from '../machines/presence';
import { ProviderMark } from '../providers/provider-mark';
import { CELL_BUTTON, Cell, DriftMark } from './cell';
import type { FleetProvider, Reports } from './grid';

const ROW_HEIGHT = 57;
const COLUMN_WIDTH = 180;
const NAME_WIDTH = { wide: 320, narrow: 164 };
const CORNER = 'sticky left-0 z-10 shrink-0 border-r border-b';
const BOX = 'absolute inset-y-0 border-r border-b';

interface GridTableProps {
  providers: FleetProvider[];
  machines: MachineView[];
  reports: Reports;
  onSwitch(type: string): void;
}

/** Providers down, machines across. Only what is in view is rendered, and both headers stay put. */
export function GridTable({ providers, machines, reports, onSwitch }: GridTableProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const nameWidth = useMedia('(width >= 48rem)') ? NAME_WIDTH.wide : NAME_WIDTH.narrow;
  const shared = { getScrollElement: () => scroller.current, overscan: 4, useFlushSync: false };
  const rows = useVirtualizer({
    ...shared,
    count: providers.length,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: ROW_HEIGHT,
  });
  const columns = useVirtualizer({
    ...shared,
    horizontal: true,
    count: machines.length,
    estimateSize: () => COLUMN_WIDTH,
    paddingStart: nameWidth,
  });
  const inView = <T,>(items: VirtualItem[], all: T[]) =>
    items.map((place) => ({ place, item: all[place.index] as T }));
  const shownMachines = inView(columns.getVirtualItems(), machines);
  const across = ({ start, size }: VirtualItem) => ({ left: start, width: size });

  // The rows just out of view are rendered too, so the next one is there to take the focus.
  function move(by: number) {
    const focused = document.activeElement?.closest('tbody tr');
    const next = by > 0 ? focused?.nextElementSibling : focused?.previousElementSibling;
    (focused ? next : scroller.current)?.querySelector('button')?.focus();
  }
  useShortcuts({ j: () => move(1), ArrowDown: () => move(1), k: () => move(-1), ArrowUp: () => move(-1) });

  return (
    <div
      ref={scroller}
      className="isolate min-h-0 flex-1 overflow-auto"
      style={{ scrollPaddingTop: ROW_HEIGHT, scrollPaddingLeft: nameWidth }}
    >
      <table
        aria-label="Providers by machine"
        aria-rowcount={providers.length + 1}
        aria-colcount={machines.length + 1}
        className="relative block min-w-full text-left"
        style={{ width: columns.getTotalSize(), height: rows.getTotalSize() }}
      >
        <thead className="sticky top-0 z-20 block">
          <tr aria-rowindex={1} className="flex bg-sunken" style={{ height: ROW_HEIGHT }}>
            <th
              scope="col"
              className={`${CORNER} flex items-center bg-sunken px-4 text-xs font-medium text-soft md:px-5`}
              style={{ width: nameWidth }}
            >
              Provider
            </th>
            {shownMachines.map(({ place, item: machine }) => (
              <th
                key={machine.id}
                scope="col"
                aria-colindex={place.index + 2}
                className={BOX}
                style={across(place)}
              >
                <MachineHeading machine={machine} />
              </th>
            ))}
            <td aria-hidden className="flex-1 border-b" />
          </tr>
        </thead>
        <tbody className="block">
          {inView(rows.getVirtualItems(), providers).map(({ place: row, item: provider }) => (
            <tr
              key={provider.type}
              aria-rowindex={row.index + 2}
              className="absolute inset-x-0 flex"
              style={{ top: row.start, height: row.size }}
            >
              <th scope="row" className={`${CORNER} bg-surface`} style={{ width: nameWidth }}>
                <ProviderHeading provider={provider} onSwitch={onSwitch} />
              </th>
              {shownMachines.map(({ place, item: machine }) => {
                const copy = provider.copies.get(machine.id);
                return (
                  <td
                    key={machine.id}
                    aria-colindex={place.index + 2}
                    data-machine={machine.id}
                    className={BOX}
                    style={across(place)}
                  >
                    {copy ? (
                      <Cell machine={machine} copy={copy} drifted={provider.drifted.has(machine.id)} />
                    ) : (
                      <span className="flex h-full items-center px-3 text-xs text-faint">
                        {absence(reports, machine)}
                      </span>
                    )}
                  </td>
                );
              })}
              <td aria-hidden className="flex-1 border-b" />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function absence(reports: Reports, machine: MachineView): string {
  const report = reports.get(machine.id);
  if (report?.needsUpgrade) return 'Agent needs an upgrade';
  return report?.providers ? '–' : 'Not reported yet';
}

function MachineHeading({ machine }: { machine: MachineView }) {
  return (
    <Link
      href={routes.machine(machine.id, 'providers')}
      prefetch={false}
      className={`${CELL_BUTTON} flex-col justify-center gap-0.5 px-3 font-normal`}
    >
      <span className="truncate font-medium">{machine.name}</span>
      <span className="text-xs">
        <Presence machine={machine} />
      </span>
    </Link>
  );
}

function ProviderHeading({
  provider: { type, name, copies, drifted },
  onSwitch,
}: { provider: FleetProvider } & Pick<GridTableProps, 'onSwitch'>) {
  const held = [...copies.values()];
  return (
    <div className={`${CELL_BUTTON} relative items-center gap-3 pr-3 pl-4 font-normal md:pl-5`}>
      <span className="max-md:hidden">
        <ProviderMark name={name} />
      </span>
      <span className="flex min-w-0 flex-1 gap-x-3 gap-y-0.5 max-md:flex-col md:items-center">
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{name}</span>
          <span className="flex items-center gap-2 text-xs text-faint max-md:hidden">
            <span className="truncate">{type}</span>
            {drifted.size > 0 && <DriftMark />}
          </span>
        </span>
        <span className="flex shrink-0 items-center gap-1.5 rounded-md border-line-strong text-xs whitespace-nowrap text-soft tabular-nums md:h-6 md:border md:bg-raised md:px-2 md:font-medium md:shadow-control">
          <ToggleRight className="size-3.5" />
          {held.filter(({ enabled }) => enabled).length} of {held.length}
          <span className="flex md:hidden">{drifted.size > 0 && <DriftMark />}</span>
        </span>
      </span>
      <button
        type="button"
        aria-label={`Enable or disable ${name}`}
        className="absolute inset-0 cursor-pointer -outline-offset-2"
        onClick={() => onSwitch(type)}
      />
    </div>
  );
}
