import type { Capabilities } from '@drover/schemas/adapter';
import { DroverError } from '@drover/schemas/errors';
import type { Home } from '../home';
import { type AnyLaunchable, chosenValue, type LaunchRequest } from '../providers/launch';
import type { PreflightContext } from '../sdk';
import { SecretStore } from '../secrets/store';
import { adapterEnvironment } from './environment';
import { nameOf } from './listing';
import { contextOf, type Target } from './preflight';

/** What a host is handed to run an adapter. It holds secrets, so it is neither stored nor logged. */
export interface AdapterLaunchable extends Omit<AnyLaunchable, 'command' | 'args'> {
  category: 'adapter';
  /** The entry point, as a full path. */
  entry: string;
  capabilities: Capabilities;
  settings: Record<string, unknown>;
  context: PreflightContext;
  /** Every secret that the adapter has been granted. */
  masked: string[];
}

/** For a target that is known to be launchable. */
export async function planAdapterLaunch(
  home: Home,
  target: Target,
  request: LaunchRequest,
): Promise<AdapterLaunchable> {
  const { type, adapterId, adapter, configuration } = target;
  if (!adapter?.manifest) throw new Error(`${type} is available but not loaded`);
  const { capabilities } = adapter.manifest;
  const offers = (name: keyof Capabilities) => capabilities[name] !== 'unsupported';
  // An adapter may well put these on a command line.
  const asArgument = { args: ['{{value}}'] };
  chosenValue(type, request.model, { what: 'model', isTaken: offers('model_selection'), ...asArgument });
  chosenValue(type, request.thinkingLevel, {
    what: 'thinking level',
    isTaken: offers('reasoning_controls'),
    ...asArgument,
  });
  const { resume } = request;
  if (resume && !(resume.id !== undefined && offers('session_persistence') && offers('resume_turn'))) {
    throw new DroverError(
      'NOT_SUPPORTED',
      `${type} has no conversation that it can resume for this session. Start a new session.`,
    );
  }
  return {
    category: 'adapter',
    type,
    name: nameOf(target),
    entry: adapter.file,
    env: await adapterEnvironment(),
    agentSessionId: resume?.id,
    capabilities,
    settings: configuration?.settings ?? {},
    context: contextOf(home, target),
    masked: new SecretStore(home).valuesFor(adapterId),
  };
}
