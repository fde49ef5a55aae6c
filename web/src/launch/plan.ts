import type { MachineView } from '@drover/schemas/machine';
import type { PresetLaunch } from '@drover/schemas/preset';
import type { ProviderInfo } from '@drover/schemas/provider';
import type { StartInput } from '@drover/schemas/session';
import type { WorktreeChoice } from '@drover/schemas/worktree';
import { type LaunchChoice, offersOf, pickProvider } from './choice';
import type { Listings } from './use-listings';

export type LaunchRequest = Omit<StartInput, 'sessionId' | 'size'>;

/** What a person has chosen for one session. The rest is filled in from what they last launched. */
export interface Target extends Omit<LaunchChoice, 'folder'> {
  key: string;
  machineId: string;
}

/** Where a machine's sessions run. */
export interface Place {
  folder: string;
  /** Null is none. Absent leaves it to whether launches would collide there. */
  worktree?: WorktreeChoice | null;
}

/** What all the sessions get. */
export interface Common {
  prompt: string;
  title: string;
  record: boolean | undefined;
}

export interface Launch extends Omit<Target, 'provider'> {
  /** Absent once it has been revoked or made private. */
  machine: MachineView | undefined;
  provider: ProviderInfo | undefined;
  /** The type that was chosen, which its machine may not have, or be able to say that it has. */
  asked: string | undefined;
  folder: string;
  worktree: WorktreeChoice | undefined;
  /** Its place among the launches on its machine, from 1, and how many those are. */
  turn: number;
  turns: number;
}

export interface Surroundings {
  machines: ReadonlyMap<string, MachineView>;
  listings: Listings;
  placeOf(machineId: string): Place;
  lastOn(machineId: string): LaunchChoice;
  /** The machines on which several launches share a folder that is a repository. */
  colliding: ReadonlySet<string>;
}

export function planLaunches(targets: Target[], surroundings: Surroundings): Launch[] {
  const { machines, listings, placeOf, lastOn, colliding } = surroundings;
  const launches: Launch[] = [];
  for (const { provider: asked, ...target } of targets) {
    const { machineId } = target;
    const last = lastOn(machineId);
    const earlier = launches.filter((launch) => launch.machineId === machineId);
    const providers = listings[machineId]?.data?.providers ?? [];
    const unused = providers.filter((each) => !earlier.some((launch) => launch.provider === each));
    // One more launch is most likely the same agent on another machine, or another agent on the same.
    const wish = { asked, last: launches[0]?.provider?.type ?? last.provider };
    const provider = pickProvider(unused, wish) ?? pickProvider(providers, wish);
    // A model's name means nothing to another provider.
    const { model, thinkingLevel } = { ...(provider?.type === last.provider && last), ...target };
    const { folder, worktree = colliding.has(machineId) ? {} : null } = placeOf(machineId);
    launches.push({
      ...target,
      ...{ asked, provider, model, thinkingLevel, folder, worktree: worktree ?? undefined },
      machine: machines.get(machineId),
      turn: earlier.length + 1,
      turns: targets.filter((each) => each.machineId === machineId).length,
    });
  }
  return launches;
}

/** git lets only one worktree have a branch, so launches that share a name are numbered. */
export function branchOf({ worktree, turn, turns }: Launch): string | undefined {
  const branch = worktree?.branch?.trim() || undefined;
  return branch && turns > 1 ? `${branch}-${turn}` : branch;
}

export function requestOf(launch: Launch, provider: ProviderInfo, common: Common): LaunchRequest {
  const offers = offersOf(provider);
  return {
    provider: provider.type,
    cwd: launch.folder || undefined,
    title: common.title.trim() || undefined,
    prompt: offers.prompt && common.prompt.trim() ? common.prompt : undefined,
    model: (offers.models && launch.model?.trim()) || undefined,
    thinkingLevel: (offers.thinkingLevels && launch.thinkingLevel?.trim()) || undefined,
    record: provider.category === 'cli' ? common.record : undefined,
    worktree: launch.worktree && { ...launch.worktree, branch: branchOf(launch) },
  };
}

/** A branch's name is left out, since a preset is launched more than once. Nothing, while a provider is unknown. */
export function presetOf(
  launches: Launch[],
  { prompt, title, record }: Common,
  placeOf: Surroundings['placeOf'],
): PresetLaunch | undefined {
  const targets: PresetLaunch['targets'] = [];
  for (const { machineId, provider, asked, model, thinkingLevel } of launches) {
    const type = provider?.type ?? asked;
    if (!type) return undefined;
    const { folder, worktree } = placeOf(machineId);
    targets.push({
      machineId,
      provider: type,
      cwd: folder || undefined,
      model: model?.trim() || undefined,
      thinkingLevel: thinkingLevel?.trim() || undefined,
      worktree: worktree && { base: worktree.base },
    });
  }
  return { targets, record, prompt: prompt.trim() ? prompt : undefined, title: title.trim() || undefined };
}
