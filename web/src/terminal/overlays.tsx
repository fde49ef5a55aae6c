import { ArrowDownToLine, LoaderCircle, Maximize2 } from 'lucide-react';
import { useStore } from 'zustand';
import { Button } from '../ui/button';
import type { TerminalController } from './controller';
import { SearchBar } from './search-bar';

/** What floats over the terminal: the state of its stream, the search, and ways back to the live screen. */
export function Overlays({ controller, readOnly }: { controller: TerminalController; readOnly: boolean }) {
  const { viewer, foreignSize, searching, droppedKeys, scrolledUp } = useStore(controller.state);
  const reason = viewer.phase === 'live' ? undefined : viewer.reason;
  const disconnected = viewer.phase !== 'live' && reason?.code !== 'SESSION_ENDED';
  return (
    <>
      {searching && <SearchBar controller={controller} />}
      {disconnected && (
        <div className="pointer-events-none absolute inset-0 z-10 flex items-center justify-center bg-terminal/55 p-4 transition-opacity delay-300 starting:opacity-0">
          <div
            role="status"
            className="flex max-w-sm gap-2.5 rounded-lg border border-line-strong bg-raised px-3.5 py-2.5 shadow-float"
          >
            {viewer.phase === 'connecting' && <LoaderCircle className="mt-0.5 animate-spin text-faint" />}
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">
                {reason ? 'Terminal disconnected' : 'Connecting to the terminal…'}
              </p>
              {reason && <p className="text-soft">{reason.message}</p>}
              {!readOnly && (reason || droppedKeys) && (
                <p className={droppedKeys ? 'text-danger' : 'text-soft'}>
                  {droppedKeys
                    ? 'The keys you pressed were not sent.'
                    : 'Keys are not sent until it is back.'}
                </p>
              )}
            </div>
          </div>
        </div>
      )}
      <div className="absolute right-4 bottom-3 z-10 flex gap-2">
        {scrolledUp && (
          <Button size="small" icon={ArrowDownToLine} onClick={() => controller.terminal.scrollToBottom()}>
            Latest
          </Button>
        )}
        {foreignSize && viewer.phase === 'live' && !readOnly && (
          <Button
            size="small"
            icon={Maximize2}
            className="delay-300 starting:opacity-0"
            hint={`The session is ${foreignSize.cols} × ${foreignSize.rows}. Its size follows whoever typed last.`}
            onClick={() => {
              controller.claim();
              controller.terminal.focus();
            }}
          >
            Fit to my window
          </Button>
        )}
      </div>
    </>
  );
}
