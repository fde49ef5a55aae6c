import type { RecordingSettings } from '../config/schema';
import type { ConfigStore } from '../config/store';
import type { ProviderCatalog } from '../providers/catalog';

/** What a host needs to know to record a session. */
export interface RecordingPlan extends RecordingSettings {
  programVersion?: string;
}

export function recordingPlan(
  { config, providers }: { config: ConfigStore; providers: ProviderCatalog },
  type: string,
): RecordingPlan {
  const info = providers.listing().providers.find((provider) => provider.type === type);
  return { ...config.current.recordings, programVersion: info?.installedVersion ?? undefined };
}
