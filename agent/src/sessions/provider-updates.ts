import { isDeepStrictEqual } from 'node:util';
import { hasEditor } from '@drover/schemas/status';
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

/** Hands each running session its provider's spec or scripts and auto-approve mode, now and whenever they change. */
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
      const editorAccess = hasEditor(detail) ? providers.editorAccessOf(type) : undefined;
      const update = { spec, autoApproveMode, editorAccess };
      handed.set(detail.id, update);
      const isSame = last && last.spec === spec && last.autoApproveMode === autoApproveMode;
      if (!isSame || !isDeepStrictEqual(last.editorAccess, editorAccess))
        void hand(hostId, detail.id, update);
    }
  }

  providers.onChange(updateAll);
  updateAll();
}
