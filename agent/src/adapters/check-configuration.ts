import type { ConfigurationIssue, ProviderConfiguration } from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import { clip } from '@drover/schemas/text';
import type { Home } from '../home';
import { silentLog } from '../log';
import { pointerTo } from '../spec/findings';
import { Inventory } from './inventory';
import { type Adapter, type Surroundings, withProcess } from './load';
import type { AdapterProcess } from './process';
import type { Redactor } from './redactor';

const MAX_ISSUES = 50;

export const notInstalled = (id: string) =>
  `The adapter ${id} is not installed on this machine. Its operator can add it with "drover adapter add".`;

function* valuesIn(value: unknown): Generator<string> {
  if (typeof value === 'string' || typeof value === 'number') yield String(value);
  else if (value && typeof value === 'object') for (const each of Object.values(value)) yield* valuesIn(each);
}

/** Some libraries quote what they were given, which may be a secret pasted into the wrong field. */
function quotes(message: string, value: string): boolean {
  return value.length > 3 ? message.includes(value) : message.split(/[^\p{L}\p{N}]+/u).includes(value || ' ');
}

export async function settingsIssues(
  { process, redactor }: { process: AdapterProcess; redactor: Redactor },
  settings: Record<string, unknown>,
): Promise<ConfigurationIssue[]> {
  const values = [...valuesIn(settings)];
  const issues = await process.call('checkSettings', { settings });
  return issues.slice(0, MAX_ISSUES).map(({ path, message }) => ({
    pointer: clip(path.reduce(pointerTo, '/settings'), 300),
    code: 'missing_or_invalid',
    message: values.some((value) => quotes(message, value))
      ? 'The adapter does not accept this value.'
      : redactor.message(message),
  }));
}

/** For a configuration whose keys and shape have passed already. */
export async function issuesWith(
  adapters: Adapter[],
  { adapter_id: id, settings }: ProviderConfiguration,
  surroundings: Surroundings,
): Promise<ConfigurationIssue[]> {
  const adapter = adapters.find((each) => each.id === id);
  if (!adapter) return [{ pointer: '/adapter_id', code: 'adapter_not_installed', message: notInstalled(id) }];
  if (adapter.fault) throw DroverError.from(adapter.fault);
  return withProcess(adapter, surroundings, (process, redactor) =>
    settingsIssues({ process, redactor }, settings),
  );
}

/** As `issuesWith`, with no daemon. */
export async function checkAgainstAdapter(home: Home, configuration: ProviderConfiguration) {
  const surroundings = { home, log: silentLog };
  const inventory = new Inventory({ ...surroundings, isProviderType: () => false, changed() {} });
  inventory.discover();
  await inventory.settled;
  return issuesWith(inventory.all, configuration, surroundings);
}
