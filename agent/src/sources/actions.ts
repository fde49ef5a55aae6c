/** What people do to the sources that were added on a machine. */
import { DroverError } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import {
  type Approval,
  defaultSourceName,
  type MachineSource,
  type ReviewRequest,
  type ReviewStep,
} from '@drover/schemas/source';
import { buildReview } from '@drover/schemas/sources/review';
import type { z } from 'zod';
import { requirePolicy } from '../config/policy';
import type { ConfigStore } from '../config/store';
import { contentOf } from './content';
import { listSources, sourcesOffering } from './listing';
import type { Sources } from './sources';
import { dropSource, findSource, type StoredSource } from './state';
import { summariseProviders } from './summary';

/** A daemon's call and a command with no daemon both have these. */
export interface Actor {
  config: ConfigStore;
  sources: Sources;
  caller: Caller;
  link?: { status: { connected: boolean } };
}

function ownSource(source: StoredSource): StoredSource {
  if (!source.teamSourceId) return source;
  throw new DroverError(
    'FORBIDDEN',
    `${source.name} comes from the team. Change it on the dashboard's Sources page.`,
  );
}

function viewOf({ sources }: Actor, name: string): MachineSource {
  const view = listSources(sources).sources.find((source) => source.name === name);
  if (view) return view;
  throw new DroverError('SOURCE_NOT_FOUND', `${name} has just been removed from this machine.`);
}

function addressOf({ sources }: Actor, { name, url, ref }: z.output<typeof ReviewRequest>) {
  if (url) return { name: name ?? defaultSourceName(url), url, ref };
  const source = ownSource(findSource(sources.store.state, name ?? ''));
  const [live] = source.history;
  return { name: source.name, url: live.url, ref: ref ?? live.ref };
}

export async function* review(
  actor: Actor,
  request: z.output<typeof ReviewRequest>,
  signal?: AbortSignal,
): AsyncGenerator<ReviewStep> {
  requirePolicy(actor, 'allowRemoteSources');
  const { sources, config } = actor;
  const address = addressOf(actor, request);
  const place = () => sources.placeFor({ ...address, teamSourceId: null });
  place();
  for await (const step of sources.fetcher.inspect(address, signal)) {
    if (step.phase === 'fetching') {
      yield step;
      continue;
    }
    const live = place()?.history[0];
    const base = live && (await sources.fetcher.stored(live));
    await sources.options.providers.refresh();
    const enabledTypes = Object.entries(config.current.machineProviders).flatMap(([type, { enabled }]) =>
      enabled ? type : [],
    );
    const machines = [{ name: 'this machine', providers: summariseProviders(sources), enabledTypes }];
    const { content, problems } = step;
    yield {
      phase: 'ready',
      review: await buildReview({ ...address, content, problems, machines, base: base && contentOf(base) }),
    };
  }
}

export async function approve(actor: Actor, approval: Approval): Promise<MachineSource> {
  requirePolicy(actor, 'allowRemoteSources');
  const { sources, caller } = actor;
  const tree = await sources.fetcher.stored(approval);
  if (!tree)
    throw new DroverError(
      'SOURCE_REVIEW_STALE',
      'This machine has no review with that commit and digest. Review the source again.',
    );
  await sources.goLive({ ...approval, teamSourceId: null, approvedBy: caller.name }, tree);
  return viewOf(actor, approval.name);
}

export async function rollBack(actor: Actor, name: string): Promise<MachineSource> {
  requirePolicy(actor, 'allowRemoteSources');
  const { sources } = actor;
  const [live, previous] = ownSource(findSource(sources.store.state, name)).history;
  if (!previous) throw new DroverError('NOT_FOUND', `${name} has no earlier version. Remove it instead.`);
  await sources.install(await sources.fetcher.obtain(previous), (state, checkout) => {
    const source = findSource(state, name);
    if (source.history[0].checkout !== live.checkout)
      throw new DroverError(
        'SOURCE_REVIEW_STALE',
        `${name} has just been changed by someone else. Look again.`,
      );
    source.history = [{ ...previous, checkout }, ...source.history.slice(2)];
  });
  return viewOf(actor, name);
}

export async function remove(actor: Actor, name: string): Promise<void> {
  requirePolicy(actor, 'allowRemoteSources');
  const { sources, config, caller, link } = actor;
  const teamCanRemove = link?.status.connected && config.current.policy.allowRemoteSources;
  await sources.update((state) => {
    const source = findSource(state, name);
    if (caller.kind !== 'local' || teamCanRemove) ownSource(source);
    dropSource(state, name);
  });
}

export async function choose(
  actor: Actor,
  { type, source }: { type: string; source: string | null },
): Promise<void> {
  requirePolicy(actor, 'allowRemoteSources');
  const { providers } = actor.sources.options;
  const info = (await providers.refresh()).providers.find((each) => each.type === type);
  const offering = info ? sourcesOffering(info) : [];
  if (source !== null && !offering.includes(source)) {
    const advice = offering.length > 0 ? `Choose ${offering.join(' or ')}.` : 'No source does.';
    throw new DroverError('SOURCE_NOT_FOUND', `${source} does not offer ${type}. ${advice}`);
  }
  await actor.sources.update((state) => {
    state.choices = state.choices.filter((choice) => choice.type !== type);
    if (source !== null) state.choices.push({ type, source });
  });
}
