import { stripVTControlCharacters } from 'node:util';
import type { ContentBlock, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { CHAT_LIMITS, type FileDiff, type ToolPart } from '@drover/schemas/chat';
import { LIMITS } from '@drover/schemas/limits';
import type { Dialog } from '@drover/schemas/session';
import { shellWord } from '@drover/schemas/shell-word';
import { clip, escaped } from '@drover/schemas/text';
import { patchBetween } from '../../chat/patch';

const MAX_DIFFS = 20;
const STATUSES = { pending: 'pending', in_progress: 'running', completed: 'done', failed: 'failed' } as const;

export const oneLine = (text: string, length: number) =>
  clip(clip(text.trim(), 2 * length).replace(/[\s\p{Cc}]+/gu, ' '), length);

export function textOf(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return block.uri;
  if (block.type === 'resource') return 'text' in block.resource ? block.resource.text : block.resource.uri;
  return `(${block.type})`;
}

/** The protocol leaves a tool's input to the agent. Those that run a command name it so. */
function commandIn(rawInput: unknown): string | undefined {
  const { cmd, command = cmd, args } = Object(rawInput);
  if (Array.isArray(command)) return command.map(String).map(shellWord).join(' ');
  if (typeof command !== 'string') return undefined;
  return [command, ...(Array.isArray(args) ? args.map(String).map(shellWord) : [])].join(' ');
}

function readable(raw: unknown): string | undefined {
  if (raw == null || typeof raw === 'string') return raw ?? undefined;
  const json = JSON.stringify(raw, null, 2);
  return json === '{}' ? undefined : json;
}

/** The next piece of a command's output, where it comes in the extension that adapters share and nowhere else. */
export function outputPieceOf({ _meta: meta }: ToolCallUpdate): string | undefined {
  const { data } = Object(meta?.terminal_output_delta ?? meta?.terminal_output);
  return typeof data === 'string' ? data : undefined;
}

function inputOf({ kind, rawInput, title }: ToolCallUpdate): string | undefined {
  if (kind !== 'execute') return readable(rawInput);
  // Some agents give a command only as the title, which is shown on one line.
  const wholeTitle = title && title !== oneLine(title, LIMITS.dialogTitleLength) ? title : undefined;
  return commandIn(rawInput) ?? readable(rawInput) ?? wholeTitle;
}

/** What an update says of a tool call. */
export function toolPartOf(id: string, call: ToolCallUpdate): ToolPart {
  const content = call.content ?? [];
  const texts = content.flatMap((each) => (each.type === 'content' ? textOf(each.content) : []));
  const changes = content.filter((each) => each.type === 'diff');
  let clipped = changes.length > MAX_DIFFS;
  const bounded = (text: string) => {
    clipped ||= text.length > CHAT_LIMITS.textLength;
    return clip(text, CHAT_LIMITS.textLength);
  };
  const diffs = changes.slice(0, MAX_DIFFS).map(({ path, oldText, newText }) => ({
    path: clip(path, LIMITS.pathLength),
    patch: bounded(patchBetween(oldText ?? '', newText)),
  }));
  const name = call.name ?? call.kind;
  const input = inputOf(call);
  const output = texts.length > 0 ? texts.join('\n') : readable(call.rawOutput);
  return {
    kind: 'tool',
    id,
    name: name ? oneLine(name, LIMITS.nameLength) : undefined,
    title: call.title ? oneLine(call.title, LIMITS.dialogTitleLength) : undefined,
    status: call.status ? STATUSES[call.status] : undefined,
    input: input && bounded(input),
    output: output && bounded(stripVTControlCharacters(output)),
    diffs: diffs.length > 0 ? diffs : undefined,
    clipped: clipped || undefined,
  };
}

/** What a dialog needs of a tool call. A permission request may name the call and repeat none of it. */
export interface Subject {
  kind?: string;
  title?: string;
  diff?: string;
  command?: string;
  input?: string;
  output?: string;
}

const unified = ({ path, patch }: FileDiff) => `--- ${path}\n+++ ${path}\n${patch.replace(/\n$/, '')}`;

export function subjectAfter(earlier: Subject, call: ToolCallUpdate, part: ToolPart): Subject {
  const excerpt = (text: string | undefined) => (text ? clip(text, LIMITS.dialogExcerptLength) : undefined);
  return {
    kind: call.kind ?? earlier.kind,
    title: part.title ?? earlier.title,
    diff: excerpt(part.diffs?.map(unified).join('\n')) ?? earlier.diff,
    command: excerpt(commandIn(call.rawInput)) ?? earlier.command,
    input: excerpt(part.input) ?? earlier.input,
    output: excerpt(part.output) ?? earlier.output,
  };
}

/** Spells out the characters that could hide or reorder part of what a person is about to allow. */
const visible = (text: string, length: number = LIMITS.dialogExcerptLength) =>
  clip(text.replace(/\r\n/g, '\n').replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, escaped), length);

export function describeSubject(subject: Subject): Pick<Dialog, 'title' | 'excerpt' | 'excerptIsDiff'> {
  const { kind, title: givenTitle = 'Use a tool?', diff, command, input, output } = subject;
  const title = visible(givenTitle, LIMITS.dialogTitleLength);
  if (kind === 'execute') {
    const excerpt = command ?? input ?? givenTitle;
    // Many agents give the command as the title too.
    const isRepeated = givenTitle === oneLine(excerpt, LIMITS.dialogTitleLength);
    return { title: isRepeated ? 'Run this command?' : title, excerpt: visible(excerpt) };
  }
  if (diff) return { title, excerpt: visible(diff), excerptIsDiff: true };
  return { title, excerpt: visible((kind === 'switch_mode' && output) || input || output || '') };
}
