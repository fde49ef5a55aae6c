import { stripVTControlCharacters } from 'node:util';
import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { CHAT_LIMITS, type TextPart, type ToolPart } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import type { ChatLog } from './chat-log';
import { oneLine, outputPieceOf, type Subject, subjectAfter, textOf, toolPartOf } from './tool-calls';

const CALLS_REMEMBERED = 200;
const MAX_STEPS = 200;
const STEP_LENGTH = 1000;
const TAIL_LENGTH = 4096;
/** A part replaces a call's whole output, so output that trickles in is written this often at most. */
const OUTPUT_INTERVAL_MS = 2000;
const STEP_STATUSES = { pending: 'pending', in_progress: 'running', completed: 'done' } as const;

interface Call {
  id: string;
  isOver: boolean;
  subject: Subject;
  /** Output that arrives in pieces. */
  streamed?: { text: string; isClipped: boolean; writtenAt: number };
}

function addStreamed(call: Call, part: ToolPart, piece: string | undefined): void {
  if (piece) call.streamed ??= { text: '', isClipped: false, writtenAt: 0 };
  const { streamed } = call;
  if (!streamed) return;
  const text = streamed.text + (piece ?? '');
  streamed.isClipped ||= text.length > CHAT_LIMITS.textLength;
  streamed.text = text.slice(-CHAT_LIMITS.textLength);
  if (!call.isOver && Date.now() - streamed.writtenAt < OUTPUT_INTERVAL_MS) return;
  streamed.writtenAt = Date.now();
  part.output = stripVTControlCharacters(streamed.text);
  if (streamed.isClipped) part.clipped = true;
  if (call.isOver) call.streamed = undefined;
}

/** Turns an agent's updates into chat parts. Their ids are Drover's own, since agents reuse theirs. */
export class Chat {
  #stream: { id: string; kind: TextPart['kind']; messageId?: string | null } | undefined;
  #planId = newId();
  /** The end of the latest entry that the agent wrote. */
  #tail = '';
  readonly #calls = new Map<string, Call>();

  constructor(private readonly log: ChatLog) {}

  get lastLine(): string {
    const line = this.#tail.split('\n').findLast((each) => /[\p{L}\p{N}]/u.test(each));
    return oneLine(line ?? '', LIMITS.lastLineLength);
  }

  beginTurn(text: string, images: string[] | undefined): void {
    this.#stream = undefined;
    this.#planId = newId();
    this.log.add({ kind: 'user', id: newId(), text, images });
    this.log.flush();
  }

  /** A turn that was cut short leaves tool calls that will never report. */
  endTurn({ isCutShort }: { isCutShort: boolean }): void {
    this.#stream = undefined;
    for (const [toolCallId, { isOver }] of this.#calls)
      if (isCutShort && !isOver) this.noteCall({ toolCallId, status: 'failed' });
    this.log.flush();
  }

  /** Drover's own remark. */
  remark(text: string): void {
    this.#stream = undefined;
    this.log.add({ kind: 'system', id: newId(), text });
    this.log.flush();
  }

  /** A message from a chat that is kept elsewhere. `whole` is all of its text so far. */
  copy(part: TextPart, whole: string): void {
    if (part.kind === 'assistant') this.#tail = whole.slice(-TAIL_LENGTH);
    this.log.add(part);
    this.log.flush();
  }

  /** Returns whether the update was part of the agent's answer. */
  take(update: SessionUpdate): boolean {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
      case 'agent_thought_chunk': {
        const kind = update.sessionUpdate === 'agent_message_chunk' ? 'assistant' : 'thought';
        this.#continueText(kind, textOf(update.content), update.messageId);
        return true;
      }
      case 'tool_call':
        if (this.#calls.get(update.toolCallId)?.isOver) this.#calls.delete(update.toolCallId);
        this.noteCall(update);
        return true;
      case 'tool_call_update':
        this.noteCall(update);
        return true;
      case 'plan': {
        const steps = update.entries.slice(0, MAX_STEPS).map(({ content, status }) => ({
          text: clip(content, STEP_LENGTH),
          status: STEP_STATUSES[status],
        }));
        this.log.add({ kind: 'plan', id: this.#planId, steps });
        return true;
      }
      default:
        return false;
    }
  }

  /** Records the call that a permission request is about, and returns all that is known of it. */
  noteRequest(update: ToolCallUpdate): Subject {
    if (this.#calls.get(update.toolCallId)?.isOver) this.#calls.delete(update.toolCallId);
    const { subject } = this.noteCall({ ...update, status: 'pending' });
    this.log.flush();
    return subject;
  }

  /** Most agents say nothing of an allowed call until it is over, and some nothing more of a refused one. */
  noteDecision(toolCallId: string, { isAllowed }: { isAllowed: boolean }): void {
    if (this.#calls.get(toolCallId)?.isOver === false)
      this.noteCall({ toolCallId, status: isAllowed ? 'in_progress' : 'failed' });
  }

  noteCall(update: ToolCallUpdate): Call {
    const known = this.#calls.get(update.toolCallId);
    const call = known ?? { id: newId(), isOver: false, subject: {} };
    const kind = update.kind ?? (call.subject.kind as ToolCallUpdate['kind']);
    const part = toolPartOf(call.id, { ...update, kind });
    call.subject = subjectAfter(call.subject, update, part);
    if (part.status) call.isOver = part.status === 'done' || part.status === 'failed';
    if (known) {
      // The kind is only a stand-in for a name, and must not replace one.
      if (!update.name) part.name = undefined;
    } else {
      part.status ??= 'pending';
      this.#stream = undefined;
      this.#tail = part.title ?? this.#tail;
      this.#calls.set(update.toolCallId, call);
      if (this.#calls.size > CALLS_REMEMBERED) this.#calls.delete(this.#calls.keys().next().value as string);
    }
    addStreamed(call, part, outputPieceOf(update));
    const { kind: _kind, id: _id, ...news } = part;
    if (Object.values(news).some((value) => value !== undefined)) this.log.add(part);
    return call;
  }

  #continueText(kind: TextPart['kind'], text: string, messageId: string | null | undefined): void {
    const stream = this.#stream;
    if (stream?.kind !== kind || (messageId && stream.messageId && messageId !== stream.messageId)) {
      if (!text) return;
      this.#stream = { id: newId(), kind, messageId };
      if (kind === 'assistant') this.#tail = '';
    }
    if (kind === 'assistant') this.#tail = (this.#tail + text).slice(-TAIL_LENGTH);
    if (this.#stream && text) this.log.add({ kind, id: this.#stream.id, text });
  }
}
