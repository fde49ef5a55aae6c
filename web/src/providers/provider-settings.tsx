import type { MachineView } from '@drover/schemas/machine';
import type { ProviderInfo, ProviderSetting, SettingValue } from '@drover/schemas/provider';
import { useState } from 'react';
import { machineClient } from '../relay/clients';
import { Field, Input, Select } from '../ui/field';
import { ActionModal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { Switch } from '../ui/switch';

/** The auto-approve field stands for both of these. */
const AUTO_APPROVE_SETTINGS = ['autoApprove', 'autoApproveMode'];

interface ProviderSettingsProps {
  machine: MachineView;
  provider: ProviderInfo;
  denied?: string;
  onClose(): void;
}

export function ProviderSettings({ machine, provider, denied, onClose }: ProviderSettingsProps) {
  const [values, setValues] = useState<Record<string, SettingValue | null>>({});
  const change = (id: string, value: SettingValue | null) => setValues({ ...values, [id]: value });
  const modeId = String(values.autoApproveMode ?? provider.autoApproveMode ?? '');
  const mode = provider.autoApproveModes.find(({ id }) => id === modeId);
  return (
    <ActionModal
      title={`${provider.name} settings`}
      description={`They apply to new sessions on ${machine.name}.`}
      verb="Save"
      denied={denied}
      run={() => machineClient(machine.id).providers.setSettings.mutate({ type: provider.type, values })}
      onClose={onClose}
    >
      {provider.autoApproveModes.length > 0 && (
        <Field label="Auto-approve">
          {(control) => (
            <Select
              {...control}
              value={modeId}
              onChange={(event) => change('autoApproveMode', event.target.value)}
            >
              <option value="">Off: a person answers each dialog</option>
              {provider.autoApproveModes.map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </Select>
          )}
        </Field>
      )}
      {mode && (
        <Notice tone={mode.risk === 'dangerous' ? 'danger' : 'neutral'}>
          {mode.warning ?? 'The agent will act without asking anyone first.'}
        </Notice>
      )}
      {provider.settings
        .filter(({ id }) => !AUTO_APPROVE_SETTINGS.includes(id))
        .map((setting) => (
          <SettingField
            key={setting.id}
            setting={setting}
            value={values[setting.id] ?? setting.value}
            onChange={(value) => change(setting.id, value)}
          />
        ))}
    </ActionModal>
  );
}

interface SettingFieldProps {
  setting: ProviderSetting;
  value: SettingValue | null;
  /** `null` goes back to the default. */
  onChange(value: SettingValue | null): void;
}

function SettingField({ setting, value, onChange }: SettingFieldProps) {
  const { type, label, description, options, min, max } = setting;
  if (type === 'boolean') {
    return (
      <div className="flex items-center justify-between gap-4">
        <div className="min-w-0 wrap-anywhere">
          <p className="font-medium">{label}</p>
          <p className="text-xs text-faint">{description}</p>
        </div>
        <Switch label={label} checked={value === true} onChange={onChange} />
      </div>
    );
  }
  const typed = (text: string) => onChange(text === '' ? null : type === 'number' ? Number(text) : text);
  const defaultValue = String(setting.value ?? '');
  return (
    <Field label={label} hint={description}>
      {(control) =>
        type === 'select' ? (
          <Select {...control} defaultValue={defaultValue} onChange={(event) => typed(event.target.value)}>
            {setting.default === null && <option value="">Not set</option>}
            {options?.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </Select>
        ) : (
          <Input
            {...control}
            {...(type === 'number' && { type, min, max, step: 'any' })}
            placeholder={String(setting.default ?? '')}
            defaultValue={defaultValue}
            onChange={(event) => typed(event.target.value)}
          />
        )
      }
    </Field>
  );
}
