import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ChatPage, ChatUpdate } from '@drover/schemas/chat';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { Image, type SessionDetail } from '@drover/schemas/session';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import type { Home } from '../home';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import type { Registry } from '../sessions/registry';
import { CHAT_LOG } from '../sessions/store';
import { Binder } from './binding/binder';
import { TIE_MS } from './binding/clues';
import type { History } from './binding/process-evidence';
import { chatLog } from './chat-log';
import { sourceOf } from './history/choose';
import { JsonlStore } from './history/jsonl-store';
import { isOffLimits, offLimitsIn } from './history/off-limits';
import { SqliteStore } from './history/sqlite-store';
import { withFile } from './jsonl';
import { SqliteReader } from './sqlite/reader';
import { EMPTY, type Transcript, unreadable } from './transcript';
import { watchTranscript } from './watch';

/** How soon a watcher sees a change of conversation that no turn came with. */
const WATCHED_LOOK_MS = 3000;
const WAITING_LOOK_MS = 500;
/** After a prompt, how long an empty chat is no cause for a message. */
const PATIENCE_MS = 20_000;

interface ChatsOptions {
  home: Home;
  registry: Registry;
  providers: ProviderCatalog;
  log: Log;
}

/** The conversations of this machine's sessions, running or ended. */
export class Chats {
  readonly sqlite = new SqliteReader();
  readonly #looks = new EventEmitter().setMaxListeners(0);
  readonly #binder: Binder;

  constructor(private readonly options: ChatsOptions) {
    this.#binder = new Binder({
      ...options,
      historyOf: (session) => this.historyOf(session),
      onLooked: (sessionId) => {
        this.#looks.emit(`looked ${sessionId}`);
        this.#looks.emit('looked', sessionId);
      },
    });
  }

  async page(sessionId: string, before?: string): Promise<ChatPage> {
    if (before === undefined) {
      const deadline = performance.now() + 2 * TIE_MS;
      while ((await this.#binder.get(sessionId, 0))?.tracker.isWaiting && performance.now() < deadline)
        await sleep(WAITING_LOOK_MS);
    }
    return (await this.open(sessionId)).page(before);
  }

  watch(sessionId: string, signal?: AbortSignal): AsyncGenerator<ChatUpdate> {
    const subscribe = (changed: () => void) => {
      this.#looks.on(`looked ${sessionId}`, changed);
      return () => this.#looks.off(`looked ${sessionId}`, changed);
    };
    return watchTranscript({ open: () => this.open(sessionId), subscribe }, signal);
  }

  async image(sessionId: string, name: string): Promise<Image> {
    const { registry } = this.options;
    const path = registry.folder(registry.get(sessionId).detail.id).pathOf(`uploads/${name}`);
    const base64 = await withFile(path, async (file, size) =>
      size > LIMITS.imageBytes ? undefined : file.readFile('base64'),
    );
    if (!base64) throw new DroverError('NOT_FOUND', 'The session has no such image.');
    return { mediaType: Image.shape.mediaType.parse(`image/${extname(name).slice(1)}`), base64 };
  }

  /** Brings a terminal session's `transcript.json` up to date. It takes the session's turn in the registry. */
  async look(sessionId: string): Promise<void> {
    await this.#binder.get(sessionId, 0);
  }

  /** Called after each look for any session's conversation. */
  onLooked(listener: (sessionId: string) => void): () => void {
    this.#looks.on('looked', listener);
    return () => this.#looks.off('looked', listener);
  }

  close(): void {
    this.#binder.close();
    this.sqlite.close();
  }

  /** `maxAgeMs` is how old the last look for a terminal's conversation may be. */
  async open(sessionId: string, maxAgeMs = WATCHED_LOOK_MS): Promise<Transcript> {
    const { registry } = this.options;
    const { detail } = registry.get(sessionId);
    if (!hasTerminal(detail)) return chatLog(registry.folder(sessionId).pathOf(CHAT_LOG));
    const { name } = detail.provider;
    const history = this.historyOf(detail);
    const followed = history && (await this.#binder.get(sessionId, maxAgeMs));
    if (!followed)
      throw new DroverError('NOT_SUPPORTED', `${name} keeps no transcript that Drover can read.`);

    const { binding, clues } = followed.tracker;
    if (binding.inDoubt) {
      const advice = hasEnded(detail.status) ? '' : ' A message with other words will settle it.';
      throw unreadable(
        `Another conversation was given the same prompt at the same time, so Drover cannot tell which is this session's.${advice}`,
      );
    }
    const { conversation } = binding;
    if (conversation) {
      if (!existsSync(conversation.path))
        throw unreadable(`The file in which ${name} kept this conversation has been moved or deleted.`);
      // Again, since a link may have taken the file's place.
      if (await isOffLimits(history.surroundings.offLimits, conversation.path))
        throw unreadable("The transcript's path leads to a file that no provider may read.");
      return history.store.open(conversation);
    }
    if (followed.failure) throw unreadable(followed.failure.message);
    if (clues.some(({ at }) => hasEnded(detail.status) || Date.now() - at > PATIENCE_MS))
      throw unreadable(`${name} has recorded nothing of this session where its provider says to look.`);
    return EMPTY;
  }

  /** Nothing if its provider does not say where the agent keeps its conversations. */
  historyOf({ provider, cwd, createdAt }: SessionDetail): History | undefined {
    const { home, providers } = this.options;
    const spec = providers.specOf(provider.type);
    const source = spec && sourceOf(spec, providers.get(provider.type).provider.manifest);
    if (!source) return undefined;
    const surroundings = { cwd, env: { ...process.env, ...spec.env }, offLimits: offLimitsIn(home) };
    const store =
      source.kind === 'sqlite'
        ? new SqliteStore(source, surroundings, this.sqlite)
        : new JsonlStore(source, surroundings, createdAt);
    return { source, surroundings, store };
  }
}
