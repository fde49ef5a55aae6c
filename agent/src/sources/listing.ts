import type { ProviderInfo } from '@drover/schemas/provider';
import type { MachineSource, MachineSources } from '@drover/schemas/source';
import type { Assignments } from './assignments';
import type { Sources } from './sources';

/** The sources that offer a provider's type. */
export function sourcesOffering({ source, conflict, shadows }: ProviderInfo): string[] {
  const names = [source, ...(conflict ?? []), ...shadows.map((hidden) => hidden.source)];
  return [...new Set(names.filter((name) => name !== undefined))].sort();
}

export function listSources({ store, options }: Sources, assignments?: Assignments): MachineSources {
  const { state } = store;
  const offers = options.providers
    .listing()
    .providers.map((info) => ({ type: info.type, sources: sourcesOffering(info) }));
  const jobs = new Map(assignments?.jobs.map((job) => [job.assignment.sourceId, job]));

  const installed = state.sources.map(({ name, teamSourceId, history }): MachineSource => {
    const { phase = 'live', error = null } = jobs.get(teamSourceId ?? '') ?? {};
    jobs.delete(teamSourceId ?? '');
    const [{ url, ref, commit, digest }] = history;
    return {
      ...{ name, url, ref, teamSourceId, phase, commit, digest, error },
      history: history.map(({ commit, digest, approvedAt, approvedBy }) => ({
        commit,
        digest,
        approvedAt,
        approvedBy,
      })),
      providers: offers.filter(({ sources }) => sources.includes(name)).map(({ type }) => type),
    };
  });
  const awaited = [...jobs.values()].map(({ assignment, phase, error }): MachineSource => {
    const { name, url, ref, sourceId: teamSourceId } = assignment;
    return {
      name,
      url,
      ref,
      teamSourceId,
      phase,
      commit: null,
      digest: null,
      error,
      history: [],
      providers: [],
    };
  });
  const conflicts = offers
    .filter(({ sources }) => sources.length > 1)
    .map(({ type, sources }) => {
      const choice = state.choices.find((each) => each.type === type && sources.includes(each.source));
      return { type, sources, chosen: choice?.source ?? null };
    });
  const { allowRemoteSources } = options.config.current.policy;
  return { sources: [...installed, ...awaited], conflicts, allowRemoteSources };
}
