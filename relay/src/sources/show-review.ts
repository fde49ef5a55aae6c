import { DroverError } from '@drover/schemas/errors';
import type { SourceReview } from '@drover/schemas/source';
import { buildReview } from '@drover/schemas/sources/review';
import type { CallContext } from '../people/access';
import { storedContent } from './content';
import { type Source, standingVersions, type Version, versionFor } from './source';
import { visibleTargets } from './views';

export const staleReview = () =>
  new DroverError('SOURCE_REVIEW_STALE', 'That review is no longer the current one. Open the source again.');

async function load({ db }: CallContext, { id }: { id: number }) {
  const stored = await storedContent(db, id);
  if (!stored) throw staleReview();
  return stored;
}

/** What the person is to compare a version with. A private machine of theirs may be further behind than the team. */
function baseOf(ctx: CallContext, source: Source, shown: { id: number }): Version | undefined {
  const earlier = standingVersions(source).filter(({ id }) => id < shown.id);
  if (shown === source.pending) return earlier[0];
  const held = visibleTargets(ctx, source)
    .filter(({ visibility }) => visibility === 'private')
    .map((machine) => versionFor(source, machine)?.id ?? 0);
  const oldest = Math.min(...held);
  return earlier.find(({ id }) => id <= oldest);
}

/** Built here from the content that the digest covers, with its effect on the machines that the person may see. */
export async function showReview(ctx: CallContext, source: Source, digest: string): Promise<SourceReview> {
  const version = [source.pending, ...standingVersions(source), ...source.history].find(
    (each) => each?.digest === digest,
  );
  if (!version) throw staleReview();
  const base = baseOf(ctx, source, version);
  const machines = visibleTargets(ctx, source).map(({ id, settings }) => ({
    name: settings.name,
    providers: ctx.sources.reports.of(id).providers ?? [],
  }));
  const { name, url, ref } = source;
  return buildReview({
    name,
    url,
    ref,
    machines,
    ...(await load(ctx, version)),
    base: base && (await load(ctx, base)).content,
  });
}
