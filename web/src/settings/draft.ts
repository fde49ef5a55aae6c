import {
  type ConfigurationIssue,
  checkConfiguration,
  type ProviderConfiguration,
} from '@drover/schemas/configuration';
import { newId } from '@drover/schemas/ids';
import { pointerOf } from '@drover/schemas/keys/pointer';
import type { Shape } from './form/shape';
import { invalid, settle } from './form/values';

const MAX_ID_LENGTH = 63;

export interface SecretRow {
  key: string;
  name: string;
  ref: string;
}

/** A configuration as it is being edited. */
export interface Draft {
  adapterId: string;
  name: string;
  /** Follows the name until someone gives one. */
  id?: string;
  enabled: boolean;
  settings: unknown;
  secrets: SecretRow[];
}

export const BLANK_DRAFT: Draft = { adapterId: '', name: '', enabled: true, settings: {}, secrets: [] };

export const secretRow = (name = '', ref = ''): SecretRow => ({ key: newId(), name, ref });

export const draftOf = (configuration: ProviderConfiguration): Draft => ({
  adapterId: configuration.adapter_id,
  name: configuration.display_name,
  id: configuration.config_id,
  enabled: configuration.enabled,
  settings: configuration.settings,
  secrets: Object.entries(configuration.secret_refs).map(([name, ref]) => secretRow(name, ref)),
});

export const idOf = ({ id, name }: Draft) =>
  id ??
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^[^a-z]+/, '')
    .slice(0, MAX_ID_LENGTH)
    .replace(/-$/, '');

function repeatedNames(rows: string[][]): ConfigurationIssue[] {
  const names = rows.map(([name = '']) => name);
  return [...new Set(names.filter((name, index) => names.indexOf(name) < index))].map((name) =>
    invalid(pointerOf(['secret_refs', name]), 'Two secrets have this name.'),
  );
}

/** What the page can check by itself. A forbidden key is found here, so its value never leaves the browser. */
export function checkDraft(draft: Draft, shape: Shape | undefined): ReturnType<typeof checkConfiguration> {
  const settings = settle(shape, draft.settings, '/settings');
  const secrets = draft.secrets
    .map(({ name, ref }) => [name.trim(), ref.trim()])
    .filter((row) => row.some(Boolean));
  const checked = checkConfiguration({
    schema_version: 1,
    config_id: idOf(draft).trim() || undefined,
    adapter_id: draft.adapterId.trim() || undefined,
    display_name: draft.name || undefined,
    enabled: draft.enabled,
    settings: settings.json,
    secret_refs: Object.fromEntries(secrets),
  });
  const issues = [...checked.issues, ...settings.issues, ...repeatedNames(secrets)];
  return issues.length > 0 ? { issues } : checked;
}
