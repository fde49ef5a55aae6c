import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AdapterManifest } from '@drover/schemas/adapter';
import type { ProviderConfiguration } from '@drover/schemas/configuration';
import { knownReason } from '@drover/schemas/errors';
import type { Home } from '../../home';
import { settingsIssues } from '../check-configuration';
import { adapterEnvironment } from '../environment';
import type { Adapter } from '../load';
import { packageRootOf } from '../packages';
import { contextOf } from '../preflight';
import { Bench, Conformance, demand, Shortfall } from './bench';
import { checkPreflight } from './preflight-check';
import { checkCancel, checkCapabilities, checkRecovery, checkStart, checkState } from './turn-checks';
import { checkUsage } from './usage-check';

const CHECKS = [
  'manifest',
  'settings',
  'preflight',
  'start',
  'state',
  'cancel',
  'recoverable failure',
  'capabilities',
  'usage',
  'safe errors',
] as const;
type CheckName = (typeof CHECKS)[number];

export interface CheckResult {
  check: CheckName;
  /** `skipped` after one that it depends on has failed. */
  outcome: 'passed' | 'failed' | 'skipped';
  message: string;
}

export interface Verdict {
  id: string;
  passed: boolean;
  checks: CheckResult[];
}

async function checkSettings(bench: Bench, { adapter_id }: AdapterManifest, given?: ProviderConfiguration) {
  demand(
    !given || given.adapter_id === adapter_id,
    'The configuration is for another adapter (adapter_mismatch).',
  );
  const { settings } = bench.options;
  const asked = { process: await bench.spawn(), redactor: bench.redactor };
  const [issue] = await settingsIssues(asked, settings);
  const advice = given ? '' : ' Give --config, or conformance.settings.';
  demand(!issue, `${issue?.pointer}: ${issue?.message}${advice}`);
  const withStray = await settingsIssues(asked, { ...settings, [`stray_${Date.now()}`]: true });
  demand(withStray.length > 0, 'Its model accepts a setting that it does not have.');
  return 'Its model accepts the settings, and refuses one that it does not have.';
}

function checkErrors({ errors, output, redactor, privateName, options }: Bench): string {
  const hasSecret = (text: string) => redactor.masked(text) !== text;
  demand(!errors.some(hasSecret), 'An error holds a secret.');
  demand(!hasSecret(output), 'It said, threw or printed a secret.');
  const places = [privateName, options.packageDir, `${homedir()}/`];
  demand(
    !errors.some((text) => places.some((place) => text.includes(place))),
    'An error holds a private path.',
  );
  demand(!errors.some((text) => /\n\s+at /.test(text)), 'An error holds a stack trace.');
  const count = errors.filter(Boolean).length;
  return `No secret or private path in what it said, which had ${count} error ${count === 1 ? 'message' : 'messages'}.`;
}

async function runChecks(bench: Bench, manifest: AdapterManifest, configuration?: ProviderConfiguration) {
  const results = new Map<CheckName, CheckResult>();
  async function passes(check: CheckName, act: () => string | Promise<string>): Promise<boolean> {
    try {
      results.set(check, { check, outcome: 'passed', message: await act() });
      return true;
    } catch (error) {
      const reason = knownReason(error);
      if (!reason && !(error instanceof Shortfall)) throw error;
      const message = reason ? `${reason.message} (${reason.code})` : (error as Error).message;
      results.set(check, { check, outcome: 'failed', message: bench.redactor.masked(message) });
      return false;
    } finally {
      await bench.close();
    }
  }
  let models: string[] = [];
  const canRun =
    (await passes('settings', () => checkSettings(bench, manifest, configuration))) &&
    (await passes('preflight', async () => {
      ({ models } = await checkPreflight(bench));
      return 'It answered in time, changed no file and left no process.';
    })) &&
    (await passes('start', () => checkStart(bench)));
  if (canRun) {
    await passes('state', () => checkState(bench));
    await passes('cancel', () => checkCancel(bench));
    await passes('recoverable failure', () => checkRecovery(bench));
    await passes('capabilities', () => checkCapabilities(bench, { models }));
    await passes('usage', () => checkUsage(bench));
  }
  await passes('safe errors', () => checkErrors(bench));
  return [...results.values()];
}

function verdictOf(id: string, results: CheckResult[]): Verdict {
  const checks = CHECKS.map(
    (check): CheckResult =>
      results.find((each) => each.check === check) ?? {
        check,
        outcome: 'skipped',
        message: 'An earlier check failed.',
      },
  );
  return { id, passed: checks.every(({ outcome }) => outcome === 'passed'), checks };
}

/** Runs real turns, with the machine's secrets if it is given a configuration, and with made-up ones if not. */
export async function testAdapter(home: Home, adapter: Adapter, configuration?: ProviderConfiguration) {
  const { id, manifest, fault } = adapter;
  const { data: conformance, error } = Conformance.safeParse(adapter.conformance ?? {});
  if (!manifest || !conformance) {
    const [issue] = error?.issues ?? [];
    const message = fault
      ? `${fault.message} (${fault.code})`
      : `conformance ${issue?.path.join('.')}: ${issue?.message}`;
    return verdictOf(id, [{ check: 'manifest', outcome: 'failed', message }]);
  }
  const context = configuration
    ? contextOf(home, { type: id, adapterId: id, configuration })
    : { secrets: Object.fromEntries(conformance.secrets.map((name) => [name, `made-up-${randomUUID()}`])) };
  const scratch = await mkdtemp(join(tmpdir(), 'drover-adapter-'));
  try {
    const bench = new Bench({
      entry: adapter.file,
      packageDir: packageRootOf(adapter.dir, adapter.package.name),
      capabilities: manifest.capabilities,
      conformance,
      settings: configuration?.settings ?? conformance.settings,
      context,
      env: await adapterEnvironment(),
      scratch,
    });
    const message = "Valid for API 1.0, with the settings model's schema and no forbidden key.";
    const results = await runChecks(bench, manifest, configuration);
    return verdictOf(id, [{ check: 'manifest', outcome: 'passed', message }, ...results]);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
