import type { ProviderUpdate } from '../host/protocol';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import type { Hosts } from './hosts';
import type { Registry } from './registry';

interface UpdateOptions {
  log: Log;
  providers: ProviderCatalog;
  registry: Registry;
  hosts: Hosts;
}

/** Hands each running session its provider's spec and auto-approve mode, now and whenever they change. */
export function keepProvidersCurrent({ log, providers, registry, hosts }: UpdateOptions): void {
  let handed = new Map<string, ProviderUpdate>();

  async function hand(hostId: string, sessionId: string, update: ProviderUpdate): Promise<void> {
    try {
      await hosts.get(hostId).client.updateProvider.mutate({ sessionId, ...update });
    } catch (error) {
      handed.delete(sessionId);
      log.warn(`Session ${sessionId} keeps its old spec: ${(error as Error).message}`);
    }
  }

  function updateAll(): void {
    const before = handed;
    handed = new Map();
    const { live } = registry;
    const listed = live.length > 0 ? providers.listing().providers : [];
    for (const { hostId, detail } of live) {
      const { type } = detail.provider;
      const spec = providers.specOf(type);
      const autoApproveMode = listed.find((provider) => provider.type === type)?.autoApproveMode ?? null;
      const last = before.get(detail.id);
      handed.set(detail.id, { spec, autoApproveMode });
      if (!last || last.spec !== spec || last.autoApproveMode !== autoApproveMode) {
        void hand(hostId, detail.id, { spec, autoApproveMode });
      }
    }
  }

  providers.onChange(updateAll);
  updateAll();
}
