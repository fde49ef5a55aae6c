import type { ChatPart, TextPart } from '@drover/schemas/chat';
import { holds, valueAt } from './expression';
import type { AnySource, MessageMap } from './format';
import { asInput, asText, asTime, trimmed, withoutTags } from './values';

const USER_ROLES = ['user', 'human', 'user_explicit'];
const ASSISTANT_ROLES = ['assistant', 'ai', 'model', 'tool', 'tool_result', 'function'];
const THOUGHT_KINDS = ['thought', 'thinking', 'reasoning'];

const TOOL_DEFAULTS = {
  block_type: '$.type',
  call_types: ['tool_use', 'function_call', 'custom_tool_call'],
  result_types: ['tool_result', 'function_call_output', 'custom_tool_call_output'],
  call_name: '$.name',
  call_args: '$.input || $.arguments',
  result_content: '$.content || $.output',
};

const wordAt = (value: string | undefined, record: unknown) =>
  asText(valueAt(value, record)).trim().toLowerCase();

function kindOf(map: MessageMap, record: unknown): TextPart['kind'] {
  const [role, kind] = [wordAt(map.role, record), wordAt(map.kind, record)];
  if (THOUGHT_KINDS.includes(kind)) return 'thought';
  if (kind === 'system') return 'system';
  if (USER_ROLES.includes(role)) return 'user';
  return ASSISTANT_ROLES.includes(role) ? 'assistant' : 'system';
}

function toolIn(map: MessageMap, block: unknown, place: string): ChatPart | undefined {
  if (!map.tools) return undefined;
  const tools = { ...TOOL_DEFAULTS, ...map.tools };
  const type = asText(valueAt(tools.block_type, block));
  // The format names no id, so a result finds its call by the keys that the model APIs put beside the type.
  const idBy = (...keys: string[]) => {
    const owner = /^(\$[^|]*)\.[^.|]+$/.exec(tools.block_type)?.[1] ?? '$';
    const id = asText(valueAt(keys.map((key) => `${owner}.${key}`).join('||'), block));
    return id ? `tool ${id}` : place;
  };
  if (tools.call_types.includes(type)) {
    const name = asText(valueAt(tools.call_name, block)) || undefined;
    return { kind: 'tool', id: idBy('call_id', 'id'), name, ...asInput(valueAt(tools.call_args, block)) };
  }
  if (!tools.result_types.includes(type)) return undefined;
  const output = asText(valueAt(tools.result_content, block));
  return { kind: 'tool', id: idBy('call_id', 'tool_use_id', 'tool_call_id'), status: 'done', output };
}

function mapMessage(map: MessageMap, record: unknown, place: string): ChatPart[] {
  const whole = toolIn(map, record, place);
  if (whole) return [whole];
  const content = valueAt(map.content, record);
  let text = withoutTags(withoutTags(asText(content), map.content_strip), map.content_unwrap, 'content');
  for (const literal of map.content_strip_literals ?? []) text = text.replaceAll(literal, '');
  text = trimmed(text);
  const blocks: unknown[] = Array.isArray(content) ? content : [];
  const tools = blocks.flatMap((block, index) => toolIn(map, block, `${place}.${index}`) ?? []);
  return text ? [{ kind: kindOf(map, record), id: place, text, whole: true }, ...tools] : tools;
}

/** The parts of one record, as spec@4 maps it. */
export function mapRecord(source: AnySource, record: unknown, place: string): ChatPart[] {
  const { records = [{ where: source.message_filter?.where, message_map: source.message_map }] } = source;
  const map = records.find(({ where }) => holds(where, { $: record }))?.message_map;
  if (!map) return [];
  const at = asTime(valueAt(map.timestamp_ms, record));
  return mapMessage(map, record, place).map((part) => ({ ...part, at }));
}

/** The folder that a record says it was made in. */
export function workspaceOf({ records = [], message_map }: AnySource, record: unknown): string | undefined {
  const maps = [message_map, ...records.map((each) => each.message_map)];
  return maps.map((map) => asText(valueAt(map?.workspace, record))).find(Boolean);
}
