import { FastForward, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { useStore } from 'zustand';
import { useShortcuts } from '../browser/shortcuts';
import { STATUS_LOOKS, StatusLabel } from '../sessions/status';
import { Button, IconButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { SkeletonRows } from '../ui/skeleton';
import { clockTime } from './describe';
import type { Playback } from './playback';
import { Legend, Timeline } from './timeline';

const SPEEDS = ['0.5', '1', '2', '4', '8'].map((value) => ({ value, label: `${value}×` }));
const JUMP_S = 5;
/** So that going back during playback gets past the change that has just been shown. */
const JUST_NOW_S = 0.5;

export function Controls({ playback }: { playback: Playback }) {
  const { overview, time, isPlaying, isLoading, speed, skipsPauses, error } = useStore(playback.store);
  const { statuses = [], markers = [] } = overview ?? {};
  const duration = overview?.info.duration ?? 0;
  const toggle = () => (isPlaying ? playback.pause() : playback.play());
  const previous = () => playback.seek(statuses.findLast(({ t }) => t < time - JUST_NOW_S)?.t ?? 0);
  const next = () => playback.seek(statuses.find(({ t }) => t > time)?.t ?? duration);
  useShortcuts({
    k: toggle,
    j: () => playback.seek(time - JUMP_S),
    l: () => playback.seek(time + JUMP_S),
    '[': previous,
    ']': next,
  });
  const status = statuses.findLast(({ t }) => t <= time)?.status;

  return (
    <div className="flex shrink-0 flex-col gap-2 border-t px-4 pt-2 pb-3 md:px-5">
      {error && (
        <Notice tone="danger" action={<Button onClick={() => playback.play()}>Try again</Button>}>
          {error.message}
        </Notice>
      )}
      {!overview && !error && <SkeletonRows rows={1} />}
      {overview && (
        <>
          <Timeline {...{ statuses, markers, duration, time }} onSeek={(to) => playback.seek(to)} />
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <div className="flex gap-1">
              <IconButton label="Previous status" icon={SkipBack} onClick={previous} />
              <IconButton
                variant="primary"
                label={isPlaying ? 'Pause' : 'Play'}
                icon={isPlaying ? Pause : Play}
                onClick={toggle}
              />
              <IconButton label="Next status" icon={SkipForward} onClick={next} />
            </div>
            <span data-testid="position" className="text-soft tabular-nums">
              {clockTime(time)} / {clockTime(duration)}
            </span>
            <span data-testid="status-then" className="mr-auto flex [&_svg]:animate-none">
              {isLoading ? (
                <span className="text-faint">Loading…</span>
              ) : (
                status && <StatusLabel status={status} />
              )}
            </span>
            <Button
              variant="ghost"
              icon={FastForward}
              aria-pressed={skipsPauses}
              onClick={() => playback.store.setState({ skipsPauses: !skipsPauses })}
            >
              Skip pauses
            </Button>
            <Segmented
              label="Speed"
              value={String(speed)}
              options={SPEEDS}
              onChange={(value) => playback.store.setState({ speed: Number(value) })}
            />
          </div>
          <div className="flex flex-wrap justify-between gap-x-4 gap-y-1">
            <Legend statuses={statuses} duration={duration} />
            {markers[0] && (
              <p className="text-xs text-soft">
                Marked at {clockTime(markers[0].t)}: the true status was “
                {STATUS_LOOKS[markers[0].status].word}”.
              </p>
            )}
          </div>
        </>
      )}
    </div>
  );
}
