import { DroverError, isDiskFull } from '@drover/schemas/errors';
import type { Picture, SessionDetail } from '@drover/schemas/session';
import { Feed } from '@drover/schemas/wire/feed';
import type { Home } from '../home';
import type { Log } from '../log';
import type { Launchable } from '../providers/launch';
import { SessionFolder } from '../sessions/store';
import type { Driver, DriverOptions } from './driver';
import { type LaunchPlan, NO_EDITOR, NO_TERMINAL } from './protocol';
import { Session } from './session';

/** Long enough for the daemon that started it to connect, even on a busy machine. */
const FIRST_SESSION_WAIT_MS = 20_000;
const LINGER_MS = 1000;
const PROMPT_MESSAGE_ID = 'prompt';

interface HostOptions {
  id: string;
  home: Home;
  log: Log;
  /** Called once it has no session left. */
  onIdle(): void;
}

/** Most hosts run only terminals, and never set up the other drivers' code. */
async function driverFor(options: DriverOptions<Launchable>): Promise<Driver> {
  const { provider } = options.plan;
  const given = <Provider extends Launchable>(provider: Provider) => ({
    ...options,
    plan: { ...options.plan, provider },
  });
  if (provider.category === 'acp') return new (await import('./acp/session')).AcpSession(given(provider));
  if (provider.category === 'adapter')
    return new (await import('./adapter/session')).AdapterSession(given(provider));
  if ('access' in provider) return new (await import('./editor/session')).EditorSession(given(provider));
  return new Session(given(provider));
}

/** The live sessions of one host process. */
export class Host {
  readonly #sessions = new Map<string, Driver>();
  readonly #starting = new Map<string, Promise<SessionDetail>>();
  readonly #watchers = new Set<Feed<Driver>>();
  #idleTimer: NodeJS.Timeout;

  constructor(private readonly options: HostOptions) {
    this.#idleTimer = setTimeout(options.onIdle, FIRST_SESSION_WAIT_MS);
  }

  find(id: string): Driver | undefined {
    return this.#sessions.get(id);
  }

  session(id: string): Driver {
    const session = this.find(id);
    if (!session) throw new DroverError('SESSION_ENDED', 'The session has ended.');
    return session;
  }

  /** A session that runs in a PTY. */
  terminal(id: string): Session {
    const session = this.session(id);
    if (session instanceof Session) return session;
    throw DroverError.from(NO_TERMINAL);
  }

  picture(id: string, after: string | undefined): Promise<Picture | null> {
    const { pictures } = this.session(id);
    if (!pictures) throw DroverError.from(NO_EDITOR);
    return pictures.next(after);
  }

  /** A terminal's picker answers with its choices. */
  async useControl(id: string, controlId: string): ReturnType<Session['controls']['use']> {
    const session = this.session(id);
    if (!session.useControl) return this.terminal(id).controls.use(controlId);
    await session.useControl(controlId);
    return {};
  }

  /** Starting an id again returns the same session. */
  async start(plan: LaunchPlan): Promise<SessionDetail> {
    const { sessionId } = plan;
    const known = this.#starting.get(sessionId) ?? this.#sessions.get(sessionId)?.detail;
    if (known) return known;
    clearTimeout(this.#idleTimer);
    const started = this.#launch(plan).finally(() => {
      this.#starting.delete(sessionId);
      this.#exitIfIdle();
    });
    this.#starting.set(sessionId, started);
    return started;
  }

  /** Yields every session, then each again when it changes. A session's last state is `exited`. */
  async *watch(signal?: AbortSignal): AsyncGenerator<SessionDetail[]> {
    const feed = new Feed<Driver>(signal);
    this.#watchers.add(feed);
    try {
      yield [...this.#sessions.values()].map(({ detail }) => detail);
      for await (const changed of feed) yield changed.map(({ detail }) => detail);
    } finally {
      this.#watchers.delete(feed);
    }
  }

  async #launch(plan: LaunchPlan): Promise<SessionDetail> {
    const { id: hostId, home, log } = this.options;
    const folder = new SessionFolder(home.sessions, plan.sessionId);
    let session: Driver | undefined;
    const publish = () => {
      for (const feed of this.#watchers) if (session) feed.put(plan.sessionId, session);
    };
    // A request that waited in a stuck host may have been given to another meanwhile.
    const launchId = plan.launch.resumed ? `resume-${plan.launch.resumed.resumeId}` : 'start';
    if (!(await folder.claim(launchId).catch((error) => this.#fail(plan, error)))) {
      throw new DroverError(
        'HOST_UNAVAILABLE',
        'Another host took this launch, and has not reported it yet.',
      );
    }
    try {
      session = await driverFor({ plan, hostId, folder, log, onChange: publish });
      this.#keep(plan.sessionId, session);
      if (plan.prompt)
        await session.send({ messageId: PROMPT_MESSAGE_ID, text: plan.prompt, from: plan.owner });
      else await session.save();
    } catch (error) {
      if (session) await session.stop('It could not be recorded on disk.');
      else if (!plan.earlier) await folder.remove();
      this.#fail(plan, error);
    }
    log.info(`Started ${plan.provider.type} as session ${plan.sessionId}, pid ${session.detail.pid}`);
    publish();
    return session.detail;
  }

  #fail(plan: LaunchPlan, error: unknown): never {
    this.options.log.error(`Could not start session ${plan.sessionId}`, error);
    if (error instanceof DroverError || isDiskFull(error)) throw error;
    const cause = (error as NodeJS.ErrnoException).code ?? "see the machine's host log";
    throw new DroverError('LAUNCH_FAILED', `${plan.provider.name} could not be started (${cause}).`);
  }

  #keep(id: string, session: Driver): void {
    this.#sessions.set(id, session);
    void session.ended.then(() => {
      this.options.log.info(`Session ${id} ended: ${session.detail.statusNote}`);
      this.#sessions.delete(id);
      this.#exitIfIdle();
    });
  }

  #exitIfIdle(): void {
    if (this.#sessions.size > 0 || this.#starting.size > 0) return;
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(this.options.onIdle, LINGER_MS);
  }
}
