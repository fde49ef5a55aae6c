import type { AutoApproveMode, ProviderCategory, SettingValue } from '@drover/schemas/provider';
import { isRecord } from '@drover/schemas/record';
import validRange from 'semver/ranges/valid.js';
import { checkExpression } from '../chat/history/check';
import { isError } from '../config/problem';
import { type EditorKeys, editorFindings } from '../editors/manifest';
import { type DeclaredReadiness, readinessFindings } from '../readiness/declared';
import { error, type Finding, findingsFromAjv, pointerTo, warning } from '../spec/findings';
import { validatorFor } from '../spec/validators';
import type { AcpCounting } from '../usage/acp-counting';
import { settingFault } from './settings';

export interface DeclaredSetting {
  type: 'boolean' | 'number' | 'string' | 'select';
  default?: SettingValue | null;
  public?: boolean;
  label?: string;
  description?: string;
  min?: number;
  max?: number;
  options?: (string | { value: string; label?: string })[];
}

export interface DeclaredMode extends AutoApproveMode {
  strategy: 'pty-parse-default' | 'launch-args' | 'post-boot-command';
  launchArgs?: string[];
  removeArgs?: string[];
}

/** One way in which an acp agent signs in. */
export interface DeclaredAuth {
  type?: 'agent' | 'env_var' | 'terminal';
  name?: string;
  description?: string;
  link?: string;
  vars?: { name: string }[];
  args?: string[];
}

export interface StaticOption {
  configId: string;
  category?: string;
  defaultValue?: string;
  options?: { value: string; name?: string }[];
}

/** The keys that Drover reads. schemas/v1/provider.schema.json describes them all. */
export interface Manifest extends EditorKeys {
  type: string;
  name: string;
  category: ProviderCategory;
  providerVersion?: string;
  aliases?: string[];
  icon?: string;
  install?: string | Record<string, unknown>;
  binary?: string;
  cli?: string;
  spawn?: { command: string; args?: string[]; shell?: boolean; env?: Record<string, string> };
  versionCommand?: string | Record<string, string>;
  readiness?: DeclaredReadiness;
  compatibility?: { ideVersion: string; spec?: string; scriptDir?: string }[];
  defaultScriptDir?: string;
  resume?: {
    supported?: boolean;
    resumeSessionArgs?: string[];
    newSessionArgs?: string[];
    resumeArgs?: string[];
    sessionIdFormat?: 'uuid' | 'string' | 'free';
    stopStrategy?: 'command' | 'ctrl_c' | 'signal';
    stopCommand?: string;
    shutdownGraceMs?: number;
  };
  settings?: Record<string, DeclaredSetting>;
  autoApproveModes?: { default: string; modes: DeclaredMode[] };
  approvalPositiveHints?: string[];
  modelLaunchArgs?: string[];
  modelLaunchValueMap?: Record<string, string>;
  modelOptions?: string[];
  thinkingLaunchArgs?: string[];
  thinkingLevelMap?: Record<string, string>;
  thinkingLevelOptions?: string[];
  sendDelayMs?: number;
  acp?: {
    askingMode?: string;
    askingOptions?: Record<string, string>;
    startTimeoutMs?: number;
    usage?: Partial<AcpCounting>;
  };
  auth?: DeclaredAuth[];
  staticConfigOptions?: StaticOption[];
  overrides?: object;
  tui?: object;
}

/** Existing manifests write equality as `==`, which semver does not know. `!=` is left to `suitsVersion`. */
export const plainRange = (range: string) => range.trim().replace(/^(==|!=)/, '');

function* compatibilityFindings({ compatibility = [] }: Manifest): Generator<Finding> {
  for (const [index, { ideVersion, spec }] of compatibility.entries()) {
    if (validRange(plainRange(ideVersion), { loose: true }) === null) {
      yield error(`/compatibility/${index}/ideVersion`, 'Use a version range, such as ">=1.2.0".');
    }
    if (spec !== undefined && /^\/|(^|\/)\.\.(\/|$)|[\\\0]/.test(spec)) {
      yield error(
        `/compatibility/${index}/spec`,
        'Use a path inside the provider\'s folder, with forward slashes, such as "specs/1.0.json".',
      );
    }
  }
}

function* templateFindings(manifest: Manifest): Generator<Finding> {
  const templates = [
    ['/modelLaunchArgs', manifest.modelLaunchArgs, '{{model}}'],
    ['/thinkingLaunchArgs', manifest.thinkingLaunchArgs, '{{level}}'],
    ['/resume/resumeSessionArgs', manifest.resume?.resumeSessionArgs, '{{id}}'],
    ['/resume/newSessionArgs', manifest.resume?.newSessionArgs, '{{id}}'],
  ] as const;
  for (const [pointer, args = [], placeholder] of templates) {
    if (args.length > 0 && !args.some((arg) => arg.includes(placeholder))) {
      yield warning(pointer, `No argument holds ${placeholder}, so the value is never passed.`);
    }
    const index = args.findIndex((arg) => /^(-|--[^=]*)\{\{/.test(arg));
    if (index >= 0) {
      yield error(
        `${pointer}/${index}`,
        `A value cannot name a flag. Write "--flag=${placeholder}" instead.`,
      );
    }
  }
}

function* choiceFindings({ autoApproveModes, settings = {}, resume }: Manifest): Generator<Finding> {
  const ids = autoApproveModes?.modes.map((mode) => mode.id) ?? [];
  if (autoApproveModes && !ids.includes(autoApproveModes.default)) {
    yield error('/autoApproveModes/default', 'No mode has this id.');
  }
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index)
      yield error(`/autoApproveModes/modes/${index}/id`, 'Two modes have this id.');
  }
  for (const [id, setting] of Object.entries(settings)) {
    const fault = setting.default == null ? undefined : settingFault(setting, setting.default);
    if (fault)
      yield warning(`${pointerTo('/settings', id)}/default`, `The default is ignored: it must be ${fault}.`);
  }
  if (resume?.stopStrategy === 'command' && !resume.stopCommand) {
    yield warning('/resume/stopStrategy', 'There is no stopCommand, so a signal stops the program.');
  }
}

const PATTERN_ADVICE: Record<string, string> = {
  '/type': 'Use only a-z, 0-9 and "-", with no capitals or spaces. A cli type starts with a letter.',
  '/binary': 'Name a program, with no spaces before or after it.',
  '/spawn/command': 'Name a program, with no spaces before or after it.',
};

function inPlainWords(finding: Finding): Finding {
  const advice = finding.message.includes('must match') ? PATTERN_ADVICE[finding.pointer] : undefined;
  return advice ? { ...finding, message: advice } : finding;
}

export function checkManifest(
  json: Record<string, unknown>,
  { legacy = false } = {},
): { manifest?: Manifest; findings: Finding[] } {
  const fitsSchema = validatorFor('manifest');
  // The first generation of manifests could leave `binary` out.
  const data = legacy && isRecord(json.spawn) ? { binary: json.spawn.command, ...json } : json;
  const findings = fitsSchema(data) ? [] : findingsFromAjv(fitsSchema.errors).map(inPlainWords);
  if (findings.some(isError)) return { findings };
  const manifest = data as unknown as Manifest;
  findings.push(
    ...compatibilityFindings(manifest),
    ...templateFindings(manifest),
    ...choiceFindings(manifest),
    ...editorFindings(manifest),
    ...readinessFindings(manifest.readiness),
    ...checkExpression('/acp/usage/model', manifest.acp?.usage?.model),
  );
  return findings.some(isError) ? { findings } : { manifest, findings };
}
