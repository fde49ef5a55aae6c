import { setTimeout as sleep } from 'node:timers/promises';
import type { SavedConfiguration } from '@drover/schemas/configuration';
import { reasonOf } from '@drover/schemas/errors';
import type { Machine } from '../fleet/machine';
import type { MachineLink } from '../link/machine-link';
import type { Log } from '../log';
import { hashToken } from '../tokens';
import type { TeamConfigurations } from './store';

const RETRY_MS = 10_000;

interface Served {
  link: MachineLink;
  /** The team's `changes` when it was last given the list. */
  given?: number;
  /** Of the list that it has. A replica that may have missed a change announces one, so most change nothing. */
  digest?: string;
  /** One list is in flight at a time, so a slow machine skips to the latest. */
  busy: boolean;
}

interface Team {
  id: string;
  changes: number;
  /** One reading serves all its machines. */
  list?: Promise<SavedConfiguration[]>;
  machines: Map<string, Served>;
}

const digestOf = (list: SavedConfiguration[]) =>
  hashToken(list.map((each) => `${each.configuration.config_id} ${each.revision} ${each.updatedAt}`).join());

/** Gives each online machine its team's whole list, when it connects and after each change. */
export class Delivery {
  readonly #teams = new Map<string, Team>();
  #closed = false;

  constructor(
    private readonly store: TeamConfigurations,
    private readonly log: Log,
    /** A replica may miss a change, and a list that it had kept would undo that on a machine that moves to it. */
    private readonly keepsLists: boolean,
  ) {}

  machineChanged({ id, teamId, link, online, revoked }: Machine): void {
    if (!link || !online || revoked) return void this.#teams.get(teamId)?.machines.delete(id);
    const team = this.#teams.get(teamId) ?? this.#addTeam(teamId);
    if (team.machines.get(id)?.link === link) return;
    const served = { link, busy: false };
    team.machines.set(id, served);
    void this.#serve(team, id, served);
  }

  close(): void {
    this.#closed = true;
  }

  #addTeam(id: string): Team {
    const team: Team = { id, changes: 0, machines: new Map() };
    this.#teams.set(id, team);
    this.store.listen(id, () => {
      team.changes++;
      team.list = undefined;
      for (const [machineId, served] of team.machines) void this.#serve(team, machineId, served);
    });
    return team;
  }

  #listOf(team: Team): Promise<SavedConfiguration[]> {
    if (team.list) return team.list;
    const forget = () => {
      team.list = undefined;
    };
    team.list = this.store.list(team.id);
    team.list.then(this.keepsLists ? undefined : forget, forget);
    return team.list;
  }

  async #serve(team: Team, machineId: string, served: Served): Promise<void> {
    if (served.busy) return;
    served.busy = true;
    const { client, peer } = served.link;
    while (served.given !== team.changes && !peer.closed.aborted && !this.#closed) {
      const { changes } = team;
      try {
        const list = await this.#listOf(team);
        const digest = digestOf(list);
        const configurations = list.map(({ configuration }) => configuration);
        if (digest !== served.digest) await client.mutation('setConfigurations', { configurations });
        Object.assign(served, { given: changes, digest });
      } catch (error) {
        served.digest = undefined;
        const { code } = reasonOf(error);
        // An older daemon has no adapters to configure. It stays busy, and so is not asked again.
        if (code === 'UNKNOWN_PROCEDURE' || peer.closed.aborted || this.#closed) return;
        this.log.warn({ machineId, code }, 'A machine did not take the provider configurations');
        await sleep(RETRY_MS, undefined, { signal: peer.closed }).catch(() => undefined);
      }
    }
    served.busy = false;
  }
}
