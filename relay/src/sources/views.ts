/** What one person may see of their team's sources. */
import { setTimeout as sleep } from 'node:timers/promises';
import { permits, RELAY_RULES } from '@drover/schemas/permissions';
import type { MachineRollout, TeamSource, TeamSourceVersion } from '@drover/schemas/source';
import { watchValue } from '@drover/schemas/wire/feed';
import type { Machine } from '../fleet/machine';
import { gather } from '../fleet/pace';
import type { CallContext } from '../people/access';
import { consentOn, type Source, standingVersions, targets, type Version, versionFor } from './source';

const PAUSE_MS = 100;

/** A source for one machine is as visible as that machine. */
export function isVisible({ fleet, connection }: CallContext, { target }: Source): boolean {
  return target.kind !== 'machine' || fleet.get(target.machineId)?.isVisibleTo(connection.member) === true;
}

export const visibleSources = (ctx: CallContext) =>
  ctx.sources.registry.of(ctx.connection.member.teamId).filter((source) => isVisible(ctx, source));

export const visibleTargets = ({ fleet, connection }: CallContext, source: Source) =>
  fleet.visibleTo(connection.member).filter((machine) => targets(source, machine));

export function rolloutOn({ sources }: CallContext, source: Source, machine: Machine): MachineRollout {
  const report = sources.reports.of(machine.id);
  const state = report.sources.find(({ sourceId }) => sourceId === source.id);
  const [live] = standingVersions(source);
  const isPrivate = machine.visibility === 'private';
  const standing = (
    phase: MachineRollout['phase'],
    error: MachineRollout['error'] = null,
  ): MachineRollout => {
    const { id: machineId, online, settings } = machine;
    return {
      machineId,
      name: settings.name,
      online,
      private: isPrivate,
      phase,
      commit: state?.commit ?? null,
      error,
    };
  };

  if (!live) return standing('unapproved');
  if (isPrivate && consentOn(source, machine)?.length === 0) return standing('declined');
  if (versionFor(source, machine)?.digest !== live.digest) return standing('needsConsent');
  const hasIt = state?.phase === 'live' && state.commit === live.commit;
  if (!machine.online) return standing(hasIt ? 'live' : 'offline');
  if (report.needsUpgrade) return standing('needsUpgrade');
  const fault = sources.faultOf(machine);
  if (fault) return standing('failed', fault);
  if (state?.phase === 'failed' || state?.phase === 'refused') return standing(state.phase, state.error);
  return standing(hasIt ? 'live' : 'fetching');
}

const versionView = ({ id: _, ...version }: Version): TeamSourceVersion => version;

function viewOf(ctx: CallContext, source: Source, visible: Machine[]): TeamSource {
  const { id, name, url, ref, target, createdAt } = source;
  const [live = null, previous = null] = standingVersions(source).map(versionView);
  const machines = visible.filter((machine) => targets(source, machine));
  const judgedOn = target.kind === 'machine' ? machines[0] : undefined;
  return {
    ...{ id, name, url, ref, target, createdAt, live, previous },
    canManage: permits(RELAY_RULES['sources.approve'], ctx.connection.member, judgedOn),
    history: source.history.map(versionView),
    review: ctx.sources.reviews.stateOf(source),
    machines: machines.map((machine) => rolloutOn(ctx, source, machine)),
  };
}

export async function* watchSources(ctx: CallContext, signal?: AbortSignal): AsyncGenerator<TeamSource[]> {
  const { connection, fleet, sources } = ctx;
  const read = () => {
    const machines = fleet.visibleTo(connection.member);
    return visibleSources(ctx).map((source) => viewOf(ctx, source, machines));
  };
  const subscribe = (changed: () => void) => sources.listen(connection.member.teamId, changed);
  let sent: string | undefined;
  for await (const views of watchValue({ read, subscribe }, signal)) {
    // A repeat would also tell that some machine which they cannot see has changed.
    const json = JSON.stringify(views);
    if (json !== sent) yield views;
    sent = json;
    const rows = views.reduce((sum, { machines }) => sum + machines.length, 0);
    await Promise.all([sleep(PAUSE_MS), gather(rows), connection.caughtUp()]);
  }
}
