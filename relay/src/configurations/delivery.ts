import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf } from '@drover/schemas/errors';
import type { Machine } from '../fleet/machine';
import type { MachineLink } from '../link/machine-link';
import type { Log } from '../log';
import type { TeamConfigurations } from './store';

const RETRY_MS = 10_000;

/** Gives each online machine its team's whole list, when it connects and after each change. */
export class Delivery {
  readonly #served = new WeakSet<MachineLink>();
  readonly #closing = new AbortController();

  constructor(
    private readonly store: TeamConfigurations,
    private readonly log: Log,
  ) {}

  machineChanged(machine: Machine): void {
    const { link } = machine;
    if (!link || !machine.online || machine.revoked || this.#served.has(link)) return;
    this.#served.add(link);
    void this.#serve(machine, link);
  }

  close(): void {
    this.#closing.abort();
  }

  async #serve(machine: Machine, link: MachineLink): Promise<void> {
    const signal = AbortSignal.any([link.peer.closed, this.#closing.signal]);
    while (!signal.aborted) {
      try {
        // One list is in flight at a time, so a slow machine skips to the latest.
        for await (const saved of this.store.watch(machine.teamId, signal)) {
          const configurations = saved.map(({ configuration }) => configuration);
          await link.client.mutation('setConfigurations', { configurations });
        }
      } catch (error) {
        const { code } = reasonOf(error);
        // An older daemon has no adapters to configure.
        if (code === 'UNKNOWN_PROCEDURE' || signal.aborted) return;
        this.log.warn({ machineId: machine.id, code }, 'A machine did not take the provider configurations');
        await sleep(RETRY_MS, undefined, { signal }).catch(() => undefined);
      }
    }
  }
}
