/** What people do to a team's sources. The permission table has judged the call on its `machineId`, if any. */
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import {
  defaultSourceName,
  type NewTeamSource,
  type Pin,
  SOURCE_LIMITS,
  type SourceRef,
  sourceRef,
} from '@drover/schemas/source';
import type { z } from 'zod';
import type { CallContext } from '../people/access';
import { storable } from '../storable';
import { sourceNotFound } from './registry';
import { staleReview } from './show-review';
import { consentOn, type Source, standingVersions, targetOf, targets } from './source';
import { isVisible, rolloutOn, visibleSources, visibleTargets } from './views';

export function findSource(ctx: CallContext, sourceId: string): Source {
  const source = ctx.sources.registry.get(ctx.connection.member.teamId, sourceId);
  if (!source || !isVisible(ctx, source)) throw sourceNotFound();
  return source;
}

/** Naming a machine of one's own gives no say over a source that is for others too. */
function findManaged(ctx: CallContext, { sourceId, machineId }: SourceRef): Source {
  const source = findSource(ctx, sourceId);
  if (machineId === undefined || machineId === sourceRef(source).machineId) return source;
  throw new DroverError(
    'FORBIDDEN',
    'The source is not for that machine alone. An admin can change it, without naming a machine.',
  );
}

function findOnMachine(ctx: CallContext, { sourceId, machineId }: Required<SourceRef>) {
  const [source, machine] = [findSource(ctx, sourceId), ctx.fleet.find(ctx.connection.member, machineId)];
  if (!targets(source, machine))
    throw new DroverError('INVALID_INPUT', 'The source is not for that machine.');
  return { source, machine };
}

export function review(ctx: CallContext, { via, ...ref }: SourceRef & { via?: string }): void {
  const source = findManaged(ctx, ref);
  const chosen = via === undefined ? undefined : findOnMachine(ctx, { ...ref, machineId: via }).machine;
  const able = (chosen ? [chosen] : visibleTargets(ctx, source)).filter(({ online }) => online);
  const isOld = ({ id }: { id: string }) => Number(ctx.sources.reports.of(id).needsUpgrade);
  ctx.sources.reviews.start(
    source,
    able.sort((a, b) => isOld(a) - isOld(b)),
  );
}

export async function add(
  ctx: CallContext,
  input: z.output<typeof NewTeamSource>,
): Promise<{ sourceId: string }> {
  const { url, ref, machineId, label, name = defaultSourceName(url) } = storable(input);
  const source = { id: newId(), teamId: ctx.connection.member.teamId };
  const target = targetOf(input);
  const mayMeet = ({ target: other }: Source) =>
    other.kind !== 'machine' || target.kind !== 'machine' || other.machineId === target.machineId;
  await ctx.sources.registry.create(source, (tx) => {
    if (ctx.sources.registry.of(source.teamId).length >= SOURCE_LIMITS.sources)
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `A team has at most ${SOURCE_LIMITS.sources} sources. Remove one.`,
      );
    if (visibleSources(ctx).some((other) => other.name === name && mayMeet(other)))
      throw new DroverError(
        'NAME_TAKEN',
        `Your team already has a source named "${name}". Choose another name.`,
      );
    return tx.source.create({ data: { ...source, name, url, ref, machineId, label } });
  });
  review(ctx, { sourceId: source.id });
  return { sourceId: source.id };
}

export async function approve(ctx: CallContext, { commit, digest, ...ref }: SourceRef & Pin): Promise<void> {
  const { id: approvedById, name: approvedByName } = ctx.connection.caller;
  await ctx.sources.registry.change(findManaged(ctx, ref), async (tx, { pending, history }) => {
    if (pending?.commit !== commit || pending.digest !== digest) throw staleReview();
    await tx.sourceVersion.updateMany({
      where: { id: pending.id },
      data: { approvedAt: new Date(), approvedById, approvedByName },
    });
    // Those that were rolled back go first, so that there is always one to roll back to.
    const kept = history.toSorted(
      (a, b) => Number(a.rolledBackAt !== null) - Number(b.rolledBackAt !== null),
    );
    const dropped = kept.slice(SOURCE_LIMITS.history - 1).map(({ id }) => id);
    await tx.sourceVersion.deleteMany({ where: { id: { in: dropped } } });
  });
}

export async function discard(ctx: CallContext, ref: SourceRef): Promise<void> {
  const source = findManaged(ctx, ref);
  ctx.sources.reviews.forget(source);
  await ctx.sources.registry.change(source, (tx) =>
    tx.sourceVersion.deleteMany({ where: { sourceId: source.id, approvedAt: null } }),
  );
}

export async function rollBack(
  ctx: CallContext,
  { from, ...ref }: SourceRef & { from?: string },
): Promise<void> {
  const source = findManaged(ctx, ref);
  await ctx.sources.registry.change(source, async (tx, current) => {
    const [live, previous] = standingVersions(current);
    if (from !== undefined && from !== live?.commit)
      throw new DroverError(
        'SOURCE_REVIEW_STALE',
        'That commit is no longer the live one, so nothing was rolled back.',
      );
    if (!live || !previous)
      throw new DroverError('NOT_FOUND', `${source.name} has no earlier version. Remove it instead.`);
    await tx.sourceVersion.updateMany({ where: { id: live.id }, data: { rolledBackAt: new Date() } });
    // It was read as a diff against the version that has just gone.
    await tx.sourceVersion.deleteMany({ where: { sourceId: source.id, approvedAt: null } });
  });
  ctx.sources.reviews.forget(source);
}

export async function remove(ctx: CallContext, ref: SourceRef): Promise<void> {
  const source = findManaged(ctx, ref);
  ctx.sources.reviews.forget(source);
  await ctx.sources.registry.change(source, (tx) => tx.source.delete({ where: { id: source.id } }));
}

export async function consent(
  ctx: CallContext,
  { digest, ...ref }: Required<SourceRef> & { digest: string | null },
): Promise<void> {
  const { source, machine } = findOnMachine(ctx, ref);
  // Only its owner can see a private machine.
  if (machine.visibility !== 'private')
    throw new DroverError('INVALID_INPUT', "A shared machine takes the team's sources without consent.");
  await ctx.sources.registry.change(source, (tx, current) => {
    const known = current.history.map((version) => version.digest);
    if (digest !== null && !known.includes(digest)) throw staleReview();
    const accepted = [...(consentOn(current, machine) ?? []), digest];
    const digests = digest === null ? [] : known.filter((each) => accepted.includes(each));
    const data = { userId: ctx.connection.member.userId, digests };
    return tx.sourceConsent.upsert({
      where: { sourceId_machineId: ref },
      create: { ...ref, ...data },
      update: data,
    });
  });
}

export function retry(ctx: CallContext, { sourceId, machineId }: SourceRef): void {
  const source = findSource(ctx, sourceId);
  const machines =
    machineId === undefined
      ? visibleTargets(ctx, source).filter((machine) => rolloutOn(ctx, source, machine).error)
      : [findOnMachine(ctx, { sourceId, machineId }).machine];
  ctx.sources.retry(machines);
}
