import type { PrismaClient } from '@drover/prisma';
import type { Reason } from '@drover/schemas/errors';
import { type Assignment, type AssignmentState, isIndexUrl } from '@drover/schemas/source';
import type { Machine } from '../fleet/machine';
import type { MachineLink } from '../link/machine-link';
import type { Log } from '../log';
import { storedContent } from './content';
import { follow } from './follow';
import type { Registry } from './registry';
import { type Report, type Reports, States, Summaries } from './reports';
import { versionFor } from './source';

interface Followed {
  link: MachineLink;
  /** The assignments that it was last given, as JSON. */
  sent?: string;
  stop?: () => void;
  /** Why it no longer says how they stand. */
  fault?: Reason;
}

interface RolloutOptions {
  db: PrismaClient;
  registry: Registry;
  reports: Reports;
  log: Log;
  reported(machine: Machine): void;
}

/** Gives each online machine its complete set of sources, and keeps what it says in return. */
export class Rollout {
  readonly #online = new Map<Machine, Followed>();

  constructor(private readonly options: RolloutOptions) {}

  faultOf(machine: Machine): Reason | undefined {
    return this.#online.get(machine)?.fault;
  }

  machineChanged(machine: Machine): void {
    const { link } = machine;
    if (!link || !machine.online || machine.revoked) return void this.#online.delete(machine);
    if (this.#online.get(machine)?.link !== link) {
      this.#online.set(machine, { link });
      this.#followProviders(machine, link);
    }
    this.#assign(machine);
  }

  sourcesChanged(teamId: string): void {
    for (const machine of this.#online.keys()) if (machine.teamId === teamId) this.#assign(machine);
  }

  /** A machine that is given its set again tries at once whatever had failed. */
  retry(machine: Machine): void {
    const followed = this.#online.get(machine);
    if (followed) followed.sent = undefined;
    this.#assign(machine);
  }

  #assign(machine: Machine): void {
    const followed = this.#online.get(machine);
    if (!followed) return;
    const assignments = this.options.registry.of(machine.teamId).flatMap((source): Assignment[] => {
      const { id: sourceId, name, url, ref } = source;
      const version = versionFor(source, machine);
      return version ? [{ sourceId, name, url, ref, commit: version.commit, digest: version.digest }] : [];
    });
    const json = JSON.stringify(assignments);
    if (json === followed.sent) return;
    followed.stop?.();
    followed.sent = json;
    if (followed.fault) {
      followed.fault = undefined;
      this.options.reported(machine);
    }
    const supplied = new Set<string>();
    followed.stop = follow(followed.link, {
      path: 'assignSources',
      input: assignments,
      schema: States,
      onValue: (sources) => {
        this.#put(machine, { sources, needsUpgrade: false });
        for (const state of sources) this.#supplyIndex(machine, state, supplied);
      },
      onEnd: (reason) => {
        followed.fault = reason;
        this.#ended(machine, reason);
      },
    });
  }

  /** An index offers only its newest version, so a machine that comes late gets the approved one from here, once. */
  #supplyIndex(machine: Machine, { sourceId, error }: AssignmentState, supplied: Set<string>): void {
    if (error?.code !== 'SOURCE_REF_NOT_FOUND' || supplied.has(sourceId)) return;
    const { db, registry, log } = this.options;
    const source = registry.get(machine.teamId, sourceId);
    const version = source && isIndexUrl(source.url) && versionFor(source, machine);
    if (!version) return;
    supplied.add(sourceId);
    storedContent(db, version.id)
      .then((stored) => stored && machine.link?.client.mutation('supplyIndex', stored.content))
      .catch((err) => log.warn({ err, machineId: machine.id }, 'A machine did not take an index'));
  }

  #followProviders(machine: Machine, link: MachineLink): void {
    follow(link, {
      path: 'summariseProviders',
      schema: Summaries,
      onValue: (providers) => this.#put(machine, { providers }),
      onEnd: (reason) => {
        if (!link.peer.closed.aborted) this.#put(machine, { providers: null });
        this.#ended(machine, reason);
      },
    });
  }

  #ended(machine: Machine, { code }: Reason): void {
    if (code === 'UNKNOWN_PROCEDURE') this.#put(machine, { needsUpgrade: true, sources: [] });
    else if (code !== 'MACHINE_OFFLINE') {
      this.options.log.warn({ machineId: machine.id, code }, "A machine's reports stopped");
      this.options.reported(machine);
    }
  }

  #put(machine: Machine, news: Partial<Report>): void {
    if (!machine.revoked && this.options.reports.put(machine.id, news)) this.options.reported(machine);
  }
}
