import { z } from 'zod';
import { Identifier } from './adapter';
import { LIMITS } from './limits';

/** The name of a secret on a machine, never its value. */
export const SecretRef = z.string().regex(/^[A-Za-z0-9][A-Za-z0-9._:/-]{0,254}$/);

/** Named values for an adapter's settings. It cannot choose what runs. */
export const ProviderConfiguration = z.strictObject({
  schema_version: z.literal(1),
  config_id: Identifier,
  adapter_id: Identifier,
  display_name: z.string().trim().min(1).max(LIMITS.titleLength),
  enabled: z.boolean().default(true),
  settings: z.record(z.string(), z.unknown()).default({}),
  secret_refs: z.record(Identifier, SecretRef).default({}),
});
export type ProviderConfiguration = z.infer<typeof ProviderConfiguration>;

/** What is wrong and where. It never holds the value. */
export interface ConfigurationIssue {
  pointer: string;
  code:
    | 'executable_or_secret_config_forbidden'
    | 'missing_or_invalid'
    | 'adapter_mismatch'
    | 'adapter_not_installed';
  message: string;
}

/** The provider type under which a machine lists a configuration, and by which a launch names it. */
export const typeOfConfiguration = ({
  adapter_id,
  config_id,
}: Pick<ProviderConfiguration, 'adapter_id' | 'config_id'>) => `${adapter_id}:${config_id}`;
