import type { Caller } from '@drover/schemas/fields';
import type { Image, Message, Picture, SessionDetail } from '@drover/schemas/session';
import type { Log } from '../log';
import type { Launchable } from '../providers/launch';
import type { SessionFolder } from '../sessions/store';
import type { LaunchPlan, ProviderUpdate } from './protocol';

export interface DriverOptions<Provider extends Launchable> {
  plan: LaunchPlan<Provider>;
  hostId: string;
  folder: SessionFolder;
  log: Log;
  /** Called whenever `detail` may have changed. */
  onChange(): void;
}

export interface Outgoing {
  messageId: string;
  text: string;
  images?: Image[];
  from: Caller;
}

export interface Answer {
  answerId: string;
  dialogId: string;
  optionId: string;
  by: Caller;
}

/** One live session, however its agent is driven. Constructing it starts the agent. */
export interface Driver {
  readonly detail: SessionDetail;
  /** Resolves once the agent has exited and the session's final state is on disk. */
  readonly ended: Promise<void>;
  /** An editor's window, in place of a terminal. */
  readonly pictures?: { next(after: string | undefined): Promise<Picture | null> };
  save(): Promise<void>;
  /** Resolves once the message is on disk. A repeated id returns the first message. */
  send(message: Outgoing): Promise<Message>;
  /** Changes the text of a queued message, which keeps its place. */
  edit(messageId: string, text: string): Promise<Message>;
  withdraw(messageId: string): Promise<Message>;
  /** A repeated `answerId` gets the first attempt's result. */
  answer(answer: Answer): Promise<void>;
  cancel(): Promise<void>;
  setOption(optionId: string, value: string): Promise<void>;
  /** For a driver that has controls and no terminal. */
  useControl?(controlId: string): Promise<void>;
  /** What the agent has printed for people to read. */
  screenText(): Promise<string>;
  rename(title: string): Promise<void>;
  updateProvider(update: ProviderUpdate): void;
  /** Resolves once the whole process tree has gone. */
  stop(note: string): Promise<void>;
}
