import { reasonOf } from '@drover/schemas/errors';
import type { MachineView } from '@drover/schemas/machine';
import { describeGaps, SEARCH_LIMITS, type SearchHit, searchTerms } from '@drover/schemas/search';
import { useEffect, useState } from 'react';
import { sessionKey } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { useConnection } from '../relay/connection';

const TYPING_PAUSE_MS = 300;
const MIN_LENGTH = 2;

export type Snippet = NonNullable<SearchHit['snippet']>;

interface Progress {
  /** By `sessionKey`. */
  snippets: Record<string, Snippet>;
  /** By machine, once it has finished: what it left out, which may be nothing. */
  gaps: Record<string, string>;
}

export interface TranscriptSearch extends Pick<Progress, 'snippets'> {
  pending: MachineView[];
  searched: number;
  gaps: { machine: MachineView; note: string }[];
}

const NOTHING: Progress = { snippets: {}, gaps: {} };

function explain(error: unknown): string {
  const { code, message } = reasonOf(error);
  return code === 'UNKNOWN_PROCEDURE' ? 'Its agent is too old to search transcripts. Upgrade it.' : message;
}

/** Asks each online machine to search its transcripts. A new query cancels the one before. */
export function useTranscriptSearch(text: string, machines: MachineView[]): TranscriptSearch | undefined {
  const query = text.trim().slice(0, SEARCH_LIMITS.queryLength);
  const isWanted = query.length >= MIN_LENGTH && searchTerms(query).length > 0;
  const connected = useConnection(({ socket }) => Boolean(socket));
  const online = machines.filter((machine) => connected && machine.online);
  const ids = online.map(({ id }) => id).join();
  const [state, setState] = useState({ ...NOTHING, query, ids });

  useEffect(() => {
    if (!isWanted || !ids) return;
    let progress = NOTHING;
    const update = (more: Partial<Progress>) => {
      progress = {
        snippets: { ...progress.snippets, ...more.snippets },
        gaps: { ...progress.gaps, ...more.gaps },
      };
      setState({ ...progress, query, ids });
    };
    const ask = (machineId: string) =>
      machineClient(machineId).sessions.search.subscribe(
        { query },
        {
          onData(found) {
            if (found.type === 'end') update({ gaps: { [machineId]: describeGaps(found) } });
            else if (found.snippet)
              update({ snippets: { [sessionKey({ machineId, id: found.sessionId })]: found.snippet } });
          },
          onError: (error) => update({ gaps: { [machineId]: explain(error) } }),
        },
      );
    let asked: { unsubscribe(): void }[] = [];
    const typing = setTimeout(() => {
      asked = ids.split(',').map(ask);
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(typing);
      for (const subscription of asked) subscription.unsubscribe();
    };
  }, [isWanted, query, ids]);

  if (!isWanted) return undefined;
  const { snippets, gaps } = state.query === query && state.ids === ids ? state : NOTHING;
  const unreachable = connected ? 'Offline, so its transcripts were not searched.' : 'Out of reach.';
  return {
    snippets,
    pending: online.filter(({ id }) => gaps[id] === undefined),
    searched: online.length,
    gaps: machines.flatMap((machine) => {
      const note = online.includes(machine) ? gaps[machine.id] : unreachable;
      return note ? { machine, note } : [];
    }),
  };
}
