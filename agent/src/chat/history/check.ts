import { isRecord } from '@drover/schemas/record';
import { error, type Finding, findingsFromAjv, hasError, pointerTo, warning } from '../../spec/findings';
import { DROVER_FORMAT } from '../../spec/types';
import { validatorFor } from '../../spec/validators';
import { compile, valueExpression } from './expression';
import { EXTENSIONS, type MessageMap, type NativeHistory, type PartRule, type Source } from './format';
import { PLACEHOLDERS } from './paths';
import { builtInFor } from './readers';

const NOT_ACTED_ON = {
  recent_window_ms: 'conversations count from the start of the session',
  workspace_from_input: 'a conversation that names no folder may be any folder’s',
  usage_records: 'give "usage" to have it counted',
};

export function* checkExpression(pointer: string, text: string | undefined): Generator<Finding> {
  try {
    if (text?.trim()) compile(text);
  } catch (cause) {
    yield error(pointer, `This cannot be read: ${(cause as Error).message}.`);
  }
}

const checkValue = (pointer: string, value: string | undefined) =>
  checkExpression(pointer, value && valueExpression(value));

function* checkMap(pointer: string, map: MessageMap = {}): Generator<Finding> {
  for (const key of ['role', 'content', 'timestamp_ms', 'kind', 'workspace'] as const)
    yield* checkValue(`${pointer}/${key}`, map[key]);
  for (const key of ['block_type', 'call_name', 'call_args', 'result_content'] as const)
    yield* checkValue(`${pointer}/tools/${key}`, map.tools?.[key]);
}

function* checkExpressionsIn(pointer: string, value: unknown): Generator<Finding> {
  if (typeof value === 'string') yield* checkExpression(pointer, value.trim() || '()');
  else if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Object.entries(value)) {
      const isWord = ['kind', 'strip', 'unwrap'].includes(key) || key.startsWith('_');
      if (!isWord) yield* checkExpressionsIn(pointerTo(pointer, key), child);
    }
  }
}

function* checkRules(pointer: string, rules: PartRule[] = []): Generator<Finding> {
  for (const [index, rule] of rules.entries()) {
    const here = `${pointer}/${index}`;
    const needed = rule.kind === 'plan' ? 'steps' : 'text';
    if (!rule.kind === !rule.parts) yield error(here, 'Give either "kind" or "parts".');
    else if (rule.kind && rule.kind !== 'tool' && !rule[needed])
      yield error(`${here}/${needed}`, `"${needed}" is required.`);
    if (rule.each && rule.with) yield error(`${here}/with`, 'Give either "each" or "with".');
    yield* checkRules(`${here}/parts`, rule.parts);
  }
}

function* checkPath(pointer: string, path = ''): Generator<Finding> {
  for (const [, name = ''] of path.matchAll(/(?<!\$)\{(\w+)\}/g)) {
    if (!PLACEHOLDERS.includes(name))
      yield warning(pointer, `{${name}} is not a placeholder, and stands for itself.`);
  }
}

function* checkUsage({ kind, usage }: Source): Generator<Finding> {
  if (!usage) return;
  const here = '/source/usage';
  const { at, model, records, subagents, query } = usage;
  yield* checkExpressionsIn(here, { at, model, records, subagents: { where: subagents?.where } });
  yield* checkPath(`${here}/subagents/path`, subagents?.path);
  if (kind === 'sqlite' && !query) yield error(`${here}/query`, '"query" is required.');
  const needless = kind === 'sqlite' ? 'subagents' : 'query';
  if (usage[needless]) yield error(`${here}/${needless}`, `"${needless}" is not for a source of this kind.`);
  for (const [index, rule] of records.entries()) {
    const pointer = `${here}/records/${index}`;
    if (rule.each && rule.with) yield error(`${pointer}/with`, 'Give either "each" or "with".');
    if (rule.cost && !rule.currency)
      yield error(`${pointer}/currency`, '"currency" is required with "cost".');
    if (kind === 'sqlite' && !rule.id && !rule.cumulative)
      yield error(`${pointer}/id`, '"id" is required, since a row can change.');
  }
}

function* checkSource(source: Source): Generator<Finding> {
  const at = (key: string) => `/source/${key}`;
  if (!source.message_map && !source.records && !source.parts)
    yield error(at('message_map'), '"message_map" is required, unless there are "records" or "parts".');
  yield* checkPath(at('path'), source.path);
  yield* checkExpression(at('message_filter/where'), source.message_filter?.where);
  yield* checkMap(at('message_map'), source.message_map);
  for (const [index, { where, message_map }] of source.records?.entries() ?? []) {
    yield* checkExpression(at(`records/${index}/where`), where);
    yield* checkMap(at(`records/${index}/message_map`), message_map);
  }
  yield* checkRules(at('parts'), source.parts);
  yield* checkExpressionsIn(at('parts'), source.parts);
  yield* checkUsage(source);
  yield* checkValue(at('pid_file/session_id_path'), source.pid_file?.session_id_path);
  for (const [key, instead] of Object.entries(NOT_ACTED_ON)) {
    if (key in source) yield warning(at(key), `"${key}" is accepted but not acted on: ${instead}.`);
  }

  if (source.kind === 'sqlite') {
    if (!source.session_query) yield error(at('session_query'), '"session_query" is required.');
    if (!source.message_query && !source.page_query)
      yield error(at('message_query'), '"message_query" is required.');
    return;
  }
  if (source.session_id_from === 'first_record' && !source.session_id_path)
    yield error(at('session_id_path'), '"session_id_path" is required with "first_record".');
  yield* checkValue(at('session_id_path'), source.session_id_path);
  yield* checkValue(
    at('workspace_from_sidecar/workspace_path'),
    source.workspace_from_sidecar?.workspace_path,
  );
  yield* checkExpression(at('session_where'), source.session_where);
  yield* checkExpression(at('workspace_where'), source.workspace_where);
}

function* checkChoice({ source, reader, override_path }: NativeHistory, format?: string): Generator<Finding> {
  for (const key of format === DROVER_FORMAT ? [] : EXTENSIONS.filter((each) => source && each in source))
    yield error(`/source/${key}`, `"${key}" needs a spec with "$schema": "${DROVER_FORMAT}".`);
  if (source) yield* checkSource(source);
  else if (reader === undefined && override_path === undefined)
    yield warning('', 'With neither "source" nor "reader", this is accepted but not acted on.');
  else if (reader !== undefined && !builtInFor(reader))
    yield warning(
      '/reader',
      `"${reader}" is accepted but not acted on: no built-in provider has that type. Give a "source".`,
    );
  if (override_path !== undefined)
    yield warning(
      '/override_path',
      '"override_path" is accepted but not acted on: no code is run. Give a "source".',
    );
}

/** Whether a manifest's block says where to read. The older kind names scripts instead. */
export const namesHistory = (json: unknown): json is NativeHistory =>
  isRecord(json) && ['source', 'reader', 'override_path'].some((key) => key in json);

/** `pointer` is the block's place in its file, and `format` that file's `$schema` if it is a spec. */
export function checkHistory(json: unknown, pointer: string, format?: string): Finding[] {
  const validate = validatorFor('history');
  validate(json);
  const findings = findingsFromAjv(validate.errors);
  if (!hasError(findings)) findings.push(...checkChoice(json as NativeHistory, format));
  return findings.map((finding) => ({ ...finding, pointer: pointer + finding.pointer }));
}

export const MANIFEST_KEYS = ['nativeHistory', 'canonicalHistory'];

export const checkManifestHistory = (manifest: Record<string, unknown>): Finding[] =>
  MANIFEST_KEYS.flatMap((key) => (namesHistory(manifest[key]) ? checkHistory(manifest[key], `/${key}`) : []));
