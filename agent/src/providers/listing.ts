import type { ProviderInfo, ProviderListing } from '@drover/schemas/provider';
import { clip } from '@drover/schemas/text';
import { own } from '../config/paths';
import { type FileProblem, isError } from '../config/problem';
import type { Config } from '../config/schema';
import type { Home } from '../home';
import { capabilitiesOf } from '../readiness/capabilities';
import { refusalOf } from '../readiness/preflight';
import type { ProviderReadiness } from '../readiness/provider-readiness';
import type { Verifier } from '../workbench/verifier';
import { launchChoicesOf } from './launch';
import type { Entry } from './layers';
import type { Manifest } from './manifest';
import { userDirOf } from './places';
import { rememberingFinder } from './program';
import { activeMode, modesOf, publicSettings, storedFaults } from './settings';
import type { Circumstances } from './standing';

const MAX_LISTED_PROBLEMS = 500;

function installHintOf({ install = '' }: Partial<Manifest>): string | null {
  const lines = typeof install === 'string' ? [install] : Object.values(install);
  return clip(lines.filter((line) => typeof line === 'string').join('\n'), 1000) || null;
}

function infoOf(entry: Entry, circumstances: Circumstances, surroundings: Surroundings): ProviderInfo {
  const { type, name, category, origin, source, manifest, stale } = entry.provider;
  const standing = surroundings.readiness.standing(entry, circumstances);
  const { enabled, choice, program, executable, unavailable } = standing;
  const readiness = surroundings.readiness.of(entry, standing);
  const runs = manifest && !entry.provider.error;
  const stored = own(circumstances.config.providerSettings, type);
  const declared: Partial<Manifest> = manifest ?? {};
  return {
    type,
    name,
    category,
    origin,
    source,
    version: declared.providerVersion ?? null,
    enabled,
    spec: choice?.file ?? null,
    binary: program?.publicName ?? null,
    installed: standing.hasEditor ?? (enabled && program ? executable !== undefined : null),
    shadows: entry.shadows.map((hidden) => ({ origin: hidden.origin, source: hidden.source })),
    unavailable: unavailable ?? refusalOf(readiness) ?? null,
    aliases: declared.aliases ?? [],
    icon: declared.icon ?? null,
    installHint: installHintOf(declared),
    installedVersion: executable ? circumstances.version : null,
    ...launchChoicesOf(declared),
    settings: manifest ? publicSettings(manifest, stored) : [],
    autoApproveModes: (manifest ? modesOf(manifest) : []).map(({ id, label, risk, warning }) => ({
      id,
      label,
      risk,
      warning,
    })),
    autoApproveMode: (manifest && activeMode(manifest, stored)?.id) ?? null,
    conflict: entry.conflict ?? null,
    stale,
    verification: surroundings.verifier?.of(entry, standing, circumstances.version),
    readiness,
    capabilities: runs ? capabilitiesOf(manifest, (choice ?? entry.provider.specs[0])?.spec) : undefined,
  };
}

function settingProblems({ provider: { manifest, type } }: Entry, config: Config): FileProblem[] {
  const messages = manifest ? storedFaults(manifest, own(config.providerSettings, type)) : [];
  return messages.map((message) => ({ severity: 'warning', file: 'config.json', message }));
}

interface Surroundings extends Pick<ProviderListing, 'problems' | 'configProblems' | 'watcher'> {
  home: Home;
  config: Config;
  readiness: ProviderReadiness;
  verifier?: Verifier;
  adapters: ProviderInfo[];
}

export function listingOf(entries: Entry[], surroundings: Surroundings): ProviderListing {
  const { home, config, problems, configProblems, watcher, readiness } = surroundings;
  const find = rememberingFinder();
  const errorsFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  const declarative = entries.map((entry) =>
    infoOf(entry, { config, version: readiness.checks.version(entry.provider.type), find }, surroundings),
  );
  return {
    providers: [...declarative, ...surroundings.adapters],
    problems: errorsFirst.slice(0, MAX_LISTED_PROBLEMS),
    userDir: userDirOf(home, config),
    userDirSource: config.providerDir === undefined ? 'default' : 'explicit',
    sourceMode: config.providerSourceMode,
    watcher,
    policy: config.policy,
    configProblems: [...configProblems, ...entries.flatMap((entry) => settingProblems(entry, config))],
  };
}
