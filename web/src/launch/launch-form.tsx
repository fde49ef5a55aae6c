import { LIMITS } from '@drover/schemas/limits';
import { Play, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { isApple, isEnter } from '../browser/shortcuts';
import type { SessionAddress } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { usePageCommands } from '../shell/commands';
import { Kbd } from '../ui/badge';
import { Button } from '../ui/button';
import { CommonFields } from './common-fields';
import { FirstLaunch } from './first-launch';
import { ModelFields } from './launch-fields';
import { LaunchProgress } from './launch-progress';
import { noRoomFor, notReady } from './obstacles';
import { OtherLaunch } from './other-launch';
import { type Launch, requestOf } from './plan';
import { PresetBar } from './preset-bar';
import { useDraftLaunch } from './use-draft-launch';
import { useLaunches } from './use-launches';

export function LaunchForm() {
  const router = useRouter();
  const draft = useDraftLaunch();
  const { attempts, busy, ...launcher } = useLaunches();
  const sessions = useFleet((fleet) => fleet.sessions);
  const { launches } = draft;
  const [first, ...others] = launches;
  const denied = useDenial('sessions.start');

  const sessionOf = ({ key }: Launch) =>
    attempts[key]?.state === 'started' ? attempts[key].session : undefined;
  const started = launches.flatMap((launch) => sessionOf(launch) ?? []);
  const left = launches.filter((launch) => !sessionOf(launch));
  const noRoom = (launch: Launch) => noRoomFor(launch, { launches, attempts, sessions });
  const obstacleTo = (launch: Launch) =>
    sessionOf(launch) ? undefined : (noRoom(launch) ?? notReady(launch));
  const hindrance = launches.map(obstacleTo).find(Boolean);
  const obstacle = denied ?? hindrance ?? (draft.checking ? 'Still checking the folder.' : undefined);

  const add = {
    label: 'Add a machine or provider',
    icon: Plus,
    denied:
      launches.length >= LIMITS.launchesAtOnce
        ? `At most ${LIMITS.launchesAtOnce} can start at once.`
        : undefined,
    run: draft.add,
  };
  usePageCommands(busy ? [] : [add]);

  function watch(all: SessionAddress[]) {
    draft.finish();
    router.replace(all.length === 1 && all[0] ? routes.session(all[0]) : routes.wall(all));
  }

  async function start() {
    if (obstacle || busy) return;
    const orders = left.flatMap((launch) => {
      const { key, machineId, provider } = launch;
      return provider ? { key, machineId, request: requestOf(launch, provider, draft.common) } : [];
    });
    const added = await launcher.start(orders);
    if (added) watch(launches.flatMap((launch) => sessionOf(launch) ?? added[left.indexOf(launch)] ?? []));
  }

  if (!first) return null;
  const isRetry = !busy && started.length > 0;
  return (
    <>
      <PresetBar draft={draft} disabled={busy} onApplied={launcher.forget} />
      <form
        className="flex flex-col gap-6"
        onSubmit={(event) => {
          event.preventDefault();
          void start();
        }}
        onKeyDown={(event) => {
          if (!isEnter(event.nativeEvent) || !(event.metaKey || event.ctrlKey)) return;
          // React also brings it the keys of the folder browser, which is drawn outside the form.
          if (!event.currentTarget.contains(event.target as Node)) return;
          event.preventDefault();
          void start();
        }}
      >
        <fieldset disabled={busy} className="flex min-w-0 flex-col gap-6">
          <fieldset disabled={Boolean(sessionOf(first))} className="flex min-w-0 flex-col gap-6">
            <FirstLaunch draft={draft} launch={first} noRoom={noRoom(first)} />
          </fieldset>
          <CommonFields draft={draft}>
            <fieldset disabled={Boolean(sessionOf(first))} className="contents">
              <ModelFields draft={draft} launch={first} />
            </fieldset>
          </CommonFields>
          <section aria-label="Also launch on" className="flex flex-col gap-3">
            <div>
              <h2 className="font-medium">Also launch on</h2>
              <p className="text-xs text-faint">
                Each gets the same prompt, and you watch them side by side.
              </p>
            </div>
            {others.map((launch, at) => (
              <OtherLaunch
                key={launch.key}
                {...{ draft, launch }}
                number={at + 2}
                started={Boolean(sessionOf(launch))}
                obstacle={obstacleTo(launch)}
              />
            ))}
            <Button icon={add.icon} denied={add.denied} className="self-start" onClick={add.run}>
              {add.label}
            </Button>
          </section>
        </fieldset>
        <div className="sticky bottom-0 -mx-1 -my-3 flex flex-col gap-3 bg-surface px-1 py-3">
          <LaunchProgress launches={launches} attempts={attempts} giveUp={launcher.giveUp} />
          {others[0] && hindrance && !busy && (
            <p className="text-right text-xs text-soft wrap-anywhere">{hindrance}</p>
          )}
          <div className="flex items-center justify-end gap-3">
            {started.length === 0 && <Kbd>{isApple() ? '⌘ Enter' : 'Ctrl Enter'}</Kbd>}
            {started.length > 0 && left.length > 0 && (
              <Button size="large" onClick={() => watch(started)}>
                Watch {started.length} started
              </Button>
            )}
            <Button
              type="submit"
              variant="primary"
              size="large"
              icon={Play}
              className="max-sm:flex-1"
              denied={busy ? undefined : obstacle}
              busy={busy}
            >
              {isRetry
                ? retryLabel(left.length)
                : others[0]
                  ? `Start ${launches.length} sessions`
                  : 'Start session'}
            </Button>
          </div>
        </div>
      </form>
    </>
  );
}

function retryLabel(left: number): string {
  if (left === 0) return 'Watch';
  return left === 1 ? 'Retry the other' : `Retry the other ${left}`;
}
