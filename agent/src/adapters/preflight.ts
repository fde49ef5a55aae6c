import type { ProviderConfiguration } from '@drover/schemas/configuration';
import { type Reason, reasonOf } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { Preflight, readinessOf } from '@drover/schemas/readiness';
import type { Home } from '../home';
import type { PreflightContext } from '../sdk';
import { SecretStore } from '../secrets/store';
import type { Answer } from './calls';
import { notInstalled, settingsIssues } from './check-configuration';
import { type Adapter, type Surroundings, withProcess } from './load';
import type { Redactor } from './redactor';

/** What can be launched: an adapter on its defaults, or with one of the team's configurations. */
export interface Target {
  type: string;
  adapterId: string;
  /** Absent if it is not installed. */
  adapter?: Adapter;
  configuration?: ProviderConfiguration;
}

const refused = ({ code, message }: Reason, found: Partial<Preflight>): Preflight =>
  Preflight.parse({ state: 'error', installed: true, reason_code: code, message, ...found });

export function contextOf(home: Home, { adapterId, configuration }: Target): PreflightContext {
  if (!configuration) return { secrets: {} };
  const { config_id, display_name, secret_refs } = configuration;
  return {
    configuration: { config_id, display_name },
    secrets: new SecretStore(home).resolve(adapterId, secret_refs),
  };
}

/** The result where that is known without running anything. */
export function foregonePreflight({ adapterId, adapter, configuration }: Target): Preflight | undefined {
  if (!adapter) {
    const reason = { code: 'ADAPTER_NOT_INSTALLED', message: notInstalled(adapterId) } as const;
    return refused(reason, { state: 'disabled', installed: false });
  }
  if (adapter.fault?.code === 'ADAPTER_API_INCOMPATIBLE')
    return refused(adapter.fault, { state: 'incompatible', compatible: false });
  if (adapter.fault) return refused(adapter.fault, {});
  if (configuration?.enabled !== false) return undefined;
  const message = 'This configuration is switched off for the whole team. Switch it on in Settings.';
  return refused({ code: 'PROVIDER_CONFIGURATION_DISABLED', message }, { state: 'disabled' });
}

function usualReason(preflight: Preflight): Reason | undefined {
  const { availability, launchable } = readinessOf(preflight, 0);
  if (availability === 'INSTALLED_AND_READY') return undefined;
  if (availability === 'NOT_INSTALLED')
    return { code: 'EXECUTABLE_NOT_FOUND', message: 'What the adapter connects to is not installed.' };
  if (availability === 'INSTALLED_NOT_AUTHENTICATED')
    return { code: 'AUTHENTICATION_REQUIRED', message: 'The adapter is not signed in.' };
  if (launchable) return { code: 'AUTHENTICATION_UNVERIFIED', message: 'Its sign-in cannot be checked.' };
  return { code: 'PREFLIGHT_FAILED', message: 'The adapter reports that it is not ready.' };
}

/** Holds an adapter's answer to the rules that a declarative provider's follows. */
export function normalised(answer: Answer<'preflight'>, redactor: Redactor): Preflight {
  const isUnverified = answer.state === 'connected' && answer.authentication === 'unknown';
  const state = !answer.installed ? 'disabled' : isUnverified ? 'not_configured' : answer.state;
  const usual = usualReason({ ...answer, state });
  const code = answer.reason_code;
  return {
    ...answer,
    state,
    version: answer.version && redactor.message(answer.version, LIMITS.titleLength),
    models: answer.models.map((model) => redactor.message(model, LIMITS.titleLength)).filter(Boolean),
    reason_code: code && redactor.masked(code) === code ? code : (usual?.code ?? null),
    message: (answer.message && redactor.message(answer.message)) || (usual?.message ?? null),
  };
}

function unfitSettings({ configuration }: Target, pointers: string[]): Preflight {
  const where = pointers.slice(0, 3).join(', ').slice(0, 500);
  if (configuration) {
    const message = `This configuration does not fit the installed adapter, at ${where}. Correct it in Settings.`;
    return refused({ code: 'PROVIDER_CONFIGURATION_INVALID', message }, {});
  }
  const message = `It needs a configuration, for ${where}. Create one in Settings, and launch that.`;
  return refused(
    { code: 'PROFILE_REQUIRED', message },
    { state: 'not_configured', authentication: 'not_applicable' },
  );
}

export async function preflightOf(target: Target, surroundings: Surroundings): Promise<Preflight> {
  const foregone = foregonePreflight(target);
  if (foregone || !target.adapter) return foregone as Preflight;
  const settings = target.configuration?.settings ?? {};
  try {
    return await withProcess(target.adapter, surroundings, async (process, redactor) => {
      const pointers = (await settingsIssues({ process, redactor }, settings)).map(({ pointer }) => pointer);
      if (pointers.length > 0) return unfitSettings(target, pointers);
      const context = contextOf(surroundings.home, target);
      return normalised(await process.call('preflight', { context, settings }), redactor);
    });
  } catch (error) {
    const reason = reasonOf(error);
    const isSignedOut = reason.code === 'SECRET_UNAVAILABLE';
    return refused(
      reason,
      isSignedOut ? { state: 'not_configured', authentication: 'not_authenticated' } : {},
    );
  }
}
