import { DroverError } from '@drover/schemas/errors';
import type { ProviderSetting, SettingValue } from '@drover/schemas/provider';
import { isEditorCategory } from '@drover/schemas/status';
import { own } from '../config/paths';
import type { DeclaredMode, DeclaredSetting, Manifest } from './manifest';

const MAX_TEXT_LENGTH = 4096;

type Stored = Record<string, unknown> | undefined;

const PRESS_BUTTONS: DeclaredMode = {
  id: 'pty-parse',
  label: 'Allow each permission request',
  strategy: 'pty-parse-default',
  risk: 'caution',
};

/** The auto-approve modes that have an effect. An agent's provider that declares none can press buttons. */
export function modesOf({ autoApproveModes, category }: Manifest): DeclaredMode[] {
  // An editor's script does not say which dialogs are requests for permission.
  if (isEditorCategory(category)) return [];
  if (!autoApproveModes) return [PRESS_BUTTONS];
  return autoApproveModes.modes.filter((mode) => mode.strategy !== 'post-boot-command');
}

/** What the manifest declares, and the two settings that having modes implies. */
function settableIn(manifest: Manifest): Record<string, DeclaredSetting> {
  const ids = modesOf(manifest).map((mode) => mode.id);
  if (ids.length === 0) return manifest.settings ?? {};
  return {
    autoApprove: { type: 'boolean' },
    autoApproveMode: { type: 'select', options: ['', ...ids] },
    ...manifest.settings,
  };
}

/** Free text may be a secret, so it stays on the machine unless the manifest says otherwise. */
const isPublic = (setting: DeclaredSetting) => setting.public ?? setting.type !== 'string';

export function findSetting(manifest: Manifest, id: string, { publicOnly = false } = {}) {
  const setting = own(settableIn(manifest), id);
  return setting && (!publicOnly || isPublic(setting)) ? setting : undefined;
}

const optionsOf = ({ options }: DeclaredSetting) =>
  options?.map((option) =>
    typeof option === 'string'
      ? { value: option, label: option }
      : { value: option.value, label: option.label ?? option.value },
  );

/** What the value would have to be, if it does not suit the setting. */
export function settingFault(setting: DeclaredSetting, value: unknown): string | undefined {
  const { type, min, max } = setting;
  if (type === 'boolean') return typeof value === 'boolean' ? undefined : 'true or false';
  if (type === 'number') {
    if (typeof value === 'number' && value >= (min ?? value) && value <= (max ?? value)) return undefined;
    return `a number${min === undefined ? '' : ` from ${min}`}${max === undefined ? '' : ` up to ${max}`}`;
  }
  if (type === 'string') {
    const fits = typeof value === 'string' && value.length <= MAX_TEXT_LENGTH;
    return fits ? undefined : `text of at most ${MAX_TEXT_LENGTH} characters`;
  }
  const values = optionsOf(setting)?.map((option) => option.value) ?? [];
  if (values.some((each) => each === value)) return undefined;
  return `one of ${values.map((each) => `"${each}"`).join(', ')}`;
}

/** Throws unless every value suits a declared setting. `null` stands for the default. */
export function checkSettings(
  manifest: Manifest,
  values: Record<string, unknown>,
  publicOnly: boolean,
): void {
  for (const [id, value] of Object.entries(values)) {
    const setting = findSetting(manifest, id);
    if (!setting) throw new DroverError('INVALID_INPUT', `${manifest.type} declares no setting "${id}".`);
    if (publicOnly && !isPublic(setting)) {
      throw new DroverError('FORBIDDEN', `"${id}" is not a public setting. Set it on the machine itself.`);
    }
    const fault = value === null ? undefined : settingFault(setting, value);
    if (fault) throw new DroverError('INVALID_INPUT', `"${id}" must be ${fault}.`);
  }
}

/** Names the stored values that do not suit their settings, which the defaults then stand in for. */
export function storedFaults(manifest: Manifest, stored: Stored = {}): string[] {
  return Object.entries(stored).flatMap(([id, value]) => {
    const setting = value === null ? undefined : findSetting(manifest, id);
    const fault = setting && settingFault(setting, value);
    return fault ? [`providerSettings.${manifest.type}.${id} has no effect: it must be ${fault}.`] : [];
  });
}

function firstSuitable(setting: DeclaredSetting, ...values: unknown[]): SettingValue | null {
  return (
    values.find((value): value is SettingValue => value != null && !settingFault(setting, value)) ?? null
  );
}

/** Only a person switches auto-approval on, whatever a manifest gives as its default. */
function defaultOf(id: string, setting: DeclaredSetting): SettingValue | null {
  if (id === 'autoApprove') return firstSuitable(setting, false);
  return id === 'autoApproveMode' ? null : firstSuitable(setting, setting.default);
}

function settingValue(manifest: Manifest, stored: Stored, id: string): SettingValue | null {
  const setting = findSetting(manifest, id);
  return setting ? firstSuitable(setting, own(stored, id), defaultOf(id, setting)) : null;
}

export function publicSettings(manifest: Manifest, stored: Stored): ProviderSetting[] {
  return Object.entries(manifest.settings ?? {})
    .filter(([, setting]) => isPublic(setting))
    .map(([id, setting]) => ({
      id,
      type: setting.type,
      label: setting.label ?? id,
      description: setting.description,
      min: setting.min,
      max: setting.max,
      options: optionsOf(setting),
      default: defaultOf(id, setting),
      value: settingValue(manifest, stored, id),
    }));
}

/** A stored mode that no longer exists means off: falling back could pick a riskier one. */
export function activeMode(manifest: Manifest, stored: Stored): DeclaredMode | undefined {
  const switchedOn = settingValue(manifest, stored, 'autoApprove') === true;
  const fallback = switchedOn ? (manifest.autoApproveModes?.default ?? PRESS_BUTTONS.id) : undefined;
  const id = own(stored, 'autoApproveMode') ?? fallback;
  return modesOf(manifest).find((mode) => mode.id === id);
}
