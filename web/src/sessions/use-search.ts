import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { SEARCH_LIMITS, searchTerms } from '@drover/schemas/search';
import { useEffect, useReducer, useState } from 'react';
import { inOrder } from '../fleet/derived';
import { useFleet } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { useConnection } from '../relay/connection';
import { soon } from '../ui/soon';
import { FleetSearch, type Snippet } from './fleet-search';

const TYPING_PAUSE_MS = 300;
const MIN_LENGTH = 2;

export interface TranscriptSearch {
  /** By `sessionKey`. */
  snippets: ReadonlyMap<string, Snippet>;
  /** How many machines have yet to answer. */
  pending: number;
  searched: number;
  gaps: { machine: MachineView; note: string }[];
}

/** Asks the online machines that have these sessions to search their transcripts. A new query cancels the one before. */
export function useTranscriptSearch(text: string, sessions: FleetSession[]): TranscriptSearch | undefined {
  const query = text.trim().slice(0, SEARCH_LIMITS.queryLength);
  const isWanted = query.length >= MIN_LENGTH && searchTerms(query).length > 0;
  const connected = useConnection(({ socket }) => Boolean(socket));
  const everyMachine = useFleet((fleet) => fleet.machines);
  const inUse = new Set(isWanted ? sessions.map(({ machineId }) => machineId) : []);
  const machines = isWanted ? inOrder(everyMachine).filter(({ id }) => inUse.has(id)) : [];
  const online = machines.filter((machine) => connected && machine.online);
  const ids = online.map(({ id }) => id).join();
  const [begun, setBegun] = useState<{ query: string; search: FleetSearch }>();
  const [, redraw] = useReducer((draws: number) => draws + 1, 0);

  useEffect(() => {
    if (!isWanted) return;
    const search = new FleetSearch(
      (machineId) => (observer) => machineClient(machineId).sessions.search.subscribe({ query }, observer),
      soon(redraw),
    );
    const typing = setTimeout(setBegun, TYPING_PAUSE_MS, { query, search });
    return () => {
      clearTimeout(typing);
      search.cover([]);
      setBegun(undefined);
    };
  }, [isWanted, query]);

  const search = begun?.query === query ? begun.search : undefined;
  useEffect(() => search?.cover(ids ? ids.split(',') : []), [search, ids]);

  if (!isWanted) return undefined;
  const unreachable = connected ? 'Offline, so its transcripts were not searched.' : 'Out of reach.';
  return {
    snippets: search?.snippets ?? new Map(),
    pending: online.filter(({ id }) => !search?.gaps.has(id)).length,
    searched: online.length,
    gaps: machines.flatMap((machine) => {
      const note = connected && machine.online ? search?.gaps.get(machine.id) : unreachable;
      return note ? { machine, note } : [];
    }),
  };
}
