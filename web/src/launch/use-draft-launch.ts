import { newId } from '@drover/schemas/ids';
import type { PresetLaunch } from '@drover/schemas/preset';
import { useQueries } from '@tanstack/react-query';
import { useState } from 'react';
import { useAccount } from '../account/account';
import { setUrlParams, useUrlParam } from '../browser/url';
import { runningOn } from '../fleet/derived';
import { useFleet, useMachines } from '../fleet/store';
import { closedWord } from '../machines/capacity';
import { useDraft } from '../messages/draft';
import { machineApi } from '../relay/clients';
import { lastChoices, lastMachines, pickMachine } from './choice';
import { type Common, type Place, planLaunches, presetOf, type Target } from './plan';
import { useListings } from './use-listings';

export type DraftLaunch = ReturnType<typeof useDraftLaunch>;

/** Which of these machines' folders are repositories. */
function useRepositories(folders: { machineId: string; path: string | undefined }[]) {
  const results = useQueries({
    queries: folders.map(({ machineId, path }) =>
      machineApi(machineId).worktrees.bases.queryOptions({ path }),
    ),
  });
  return {
    colliding: new Set(folders.filter((_, at) => results[at]?.isSuccess).map(({ machineId }) => machineId)),
    checking: results.some(({ isPending }) => isPending),
  };
}

/** What the New session form holds. The first launch follows the address, and any others are added to it. */
export function useDraftLaunch() {
  const { user } = useAccount();
  const sorted = useMachines();
  const { machines, sessions } = useFleet();
  const hasRoom = sorted.filter((each) => each.online && !closedWord(each, runningOn(sessions, each.id)));
  const [askedMachine] = useUrlParam('machine');
  const [askedProvider] = useUrlParam('provider');
  const [askedFolder] = useUrlParam('folder');
  // Chosen once: the form must not move to another machine because this one went offline.
  const [initial] = useState(() => pickMachine(hasRoom[0] ? hasRoom : sorted, lastMachines.get(user.id))?.id);
  const [chosen, setChosen] = useState<Target>();
  const [others, setOthers] = useState<Target[]>([]);
  const [places, setPlaces] = useState<Record<string, Place>>({});
  const [record, setRecord] = useState<boolean>();
  const [prompt, setPrompt] = useDraft('new');
  const [title, setTitle] = useDraft('new-title');

  const machineId = askedMachine || (initial ?? '');
  const first: Target =
    chosen?.machineId === machineId
      ? chosen
      : { key: 'first', machineId, provider: askedProvider || undefined };
  const targets = [first, ...others];
  const lastOn = (id: string) => lastChoices(user.id).get(id) ?? {};
  const placeOf = (id: string): Place =>
    places[id] ?? { folder: (id === machineId && askedFolder) || (lastOn(id).folder ?? '') };

  const ids = targets.map((target) => target.machineId).filter((id) => machines.has(id));
  const shared = [...new Set(ids.filter((id, at) => ids.indexOf(id) !== at))];
  const { colliding, checking } = useRepositories(
    shared
      .filter((id) => placeOf(id).worktree === undefined)
      .map((id) => ({ machineId: id, path: placeOf(id).folder || undefined })),
  );
  const listings = useListings(ids);
  const launches = planLaunches(targets, { machines, listings, placeOf, lastOn, colliding });
  const common: Common = { prompt, title, record };

  function setTargets([head, ...rest]: Target[]) {
    if (!head) return;
    if (head.machineId !== machineId) setUrlParams({ machine: head.machineId, provider: '', folder: '' });
    setChosen(head);
    setOthers(rest);
  }

  const replace = (key: string, change: (target: Target) => Target) =>
    setTargets(targets.map((target) => (target.key === key ? change(target) : target)));

  return {
    ...{ launches, listings, common, checking, setPrompt, setTitle, setRecord },
    asPreset: presetOf(launches, common, placeOf),

    setMachine: (key: string, id: string) => replace(key, () => ({ key, machineId: id })),
    setProvider: (key: string, provider: string) =>
      replace(key, (target) => ({ key, machineId: target.machineId, provider })),
    tune: (key: string, change: Pick<Target, 'model' | 'thinkingLevel'>) =>
      replace(key, (target) => ({ ...target, ...change })),
    setPlace: (id: string, change: Partial<Place>) =>
      setPlaces({ ...places, [id]: { ...placeOf(id), ...change } }),

    add() {
      const next = hasRoom.find(({ id }) => !ids.includes(id))?.id ?? machineId;
      setOthers([...others, { key: newId(), machineId: next }]);
    },
    remove: (key: string) => setTargets(targets.filter((target) => target.key !== key)),

    /** A preset with no prompt, or no machine that this person can see, leaves the form's own. */
    apply(preset: PresetLaunch) {
      if (preset.prompt) setPrompt(preset.prompt);
      setTitle(preset.title ?? '');
      setRecord(preset.record);
      if (preset.targets.length === 0) return;
      setTargets(
        preset.targets.map(({ machineId, provider, model, thinkingLevel }) => {
          return { key: newId(), machineId, provider, model, thinkingLevel };
        }),
      );
      setPlaces(
        Object.fromEntries(
          preset.targets.map(({ machineId, cwd = '', worktree }) => [machineId, { folder: cwd, worktree }]),
        ),
      );
    },

    /** Remembers the choices for next time, and clears the text. */
    finish() {
      lastMachines.set(user.id, machineId);
      for (const { machineId, provider, folder, model, thinkingLevel, turn } of launches) {
        if (turn === 1)
          lastChoices(user.id).set(machineId, { provider: provider?.type, folder, model, thinkingLevel });
      }
      setPrompt('');
      setTitle('');
    },
  };
}
