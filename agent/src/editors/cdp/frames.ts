import { createContext, runInContext } from 'node:vm';
import { type Connection, Refusal } from './connection';

const MATCH_MS = 250;
const WORLD = 'drover';
/** Where a frame's content begins in its parent, or null while it is hidden. */
const ORIGIN_IF_SHOWN = `function () {
  const { x, y, width, height } = this.getBoundingClientRect();
  const isShown = width > 0 && height > 0 && getComputedStyle(this).visibility === 'visible';
  return isShown ? { x: x + this.clientLeft, y: y + this.clientTop } : null;
}`;

export interface Point {
  x: number;
  y: number;
}

/** Where a script runs: the window itself, or a webview in it. */
export interface Place {
  sessionId?: string;
  contextId?: number;
  /** Of its coordinates, in the window's. */
  origin: Point;
}

export const THE_WINDOW: Place = { origin: { x: 0, y: 0 } };

interface FrameTree {
  frame: { id: string; url: string };
  childFrames?: FrameTree[];
}

interface Evaluation {
  result: { value?: unknown };
  exceptionDetails?: { text: string; exception?: { description?: string; value?: unknown } };
}

export interface WantedWebview {
  /** For its address. */
  pattern: { source: string; flags: string };
  /** In its HTML. */
  text?: string;
  /** Whether one without that text will do if there is no other. */
  isTextOptional: boolean;
}

export class PageException extends Error {}

const matcher = createContext();

/** The pattern is a provider's, so it runs under a time limit. */
function fits(pattern: WantedWebview['pattern'], url: string): boolean {
  Object.assign(matcher, { ...pattern, url });
  try {
    return runInContext('new RegExp(source, flags).test(url)', matcher, { timeout: MATCH_MS });
  } catch {
    return false;
  }
}

/** Runs source in one window and its webviews. */
export class Frames {
  /** By frame, for those that run in a process of their own. */
  readonly #sessions = new Map<string, string>();

  constructor(private readonly connection: Connection) {}

  async evaluate(place: Place, expression: string, timeoutMs?: number): Promise<unknown> {
    const { sessionId, contextId } = place;
    const { result, exceptionDetails: thrown } = await this.connection.call<Evaluation>(
      'Runtime.evaluate',
      // `timeout` breaks off a loop that would otherwise freeze the editor.
      { expression, contextId, awaitPromise: true, returnByValue: true, timeout: timeoutMs },
      { sessionId, timeoutMs },
    );
    if (!thrown) return result.value;
    throw new PageException(String(thrown.exception?.description ?? thrown.exception?.value ?? thrown.text));
  }

  /** The content of the wanted webview, if the window shows it now. */
  async findWebview({ pattern, text, isTextOptional }: WantedWebview): Promise<Place | undefined> {
    let fallback: Place | undefined;
    for (const { id, tree } of await this.#candidates(pattern)) {
      const place = await this.#enter(id, tree).catch((error) => {
        // It is in another window, or has just gone.
        if (!(error instanceof Refusal)) throw error;
        this.#sessions.delete(id);
      });
      if (!place) continue;
      const search = `document.documentElement.outerHTML.includes(${JSON.stringify(text)})`;
      if (!text || (await this.evaluate(place, search))) return place;
      if (isTextOptional) fallback ??= place;
    }
    return fallback;
  }

  /** A desktop editor's webviews are targets of their own. One that is served to a browser has them in the page. */
  async #candidates(pattern: WantedWebview['pattern']): Promise<{ id: string; tree?: FrameTree }[]> {
    type Targets = { targetInfos: { targetId: string; type: string; url: string }[] };
    const [{ targetInfos }, page] = await Promise.all([
      this.connection.call<Targets>('Target.getTargets'),
      this.#treeOf(undefined),
    ]);
    for (const id of this.#sessions.keys())
      if (!targetInfos.some(({ targetId }) => targetId === id)) this.#sessions.delete(id);
    const apart = targetInfos.flatMap(({ targetId: id, type, url }) =>
      type === 'iframe' ? { id, url } : [],
    );
    const within = (page.childFrames ?? []).map((tree) => ({ ...tree.frame, tree }));
    return [...apart, ...within].filter(({ url }) => url.includes('webview') && fits(pattern, url));
  }

  async #enter(id: string, known: FrameTree | undefined): Promise<Place | undefined> {
    const outer = await this.#originOf(id, undefined);
    if (!outer) return undefined;
    const sessionId = known ? undefined : await this.#attach(id);
    const frameId = (known ?? (await this.#treeOf(sessionId))).childFrames?.[0]?.frame.id;
    const inner = frameId && (await this.#originOf(frameId, sessionId));
    if (!inner) return undefined;
    const { executionContextId: contextId } = await this.connection.call<{ executionContextId: number }>(
      'Page.createIsolatedWorld',
      { frameId, worldName: WORLD },
      { sessionId },
    );
    return { sessionId, contextId, origin: { x: outer.x + inner.x, y: outer.y + inner.y } };
  }

  async #attach(targetId: string): Promise<string> {
    const attach = () =>
      this.connection.call<{ sessionId: string }>('Target.attachToTarget', { targetId, flatten: true });
    const sessionId = this.#sessions.get(targetId) ?? (await attach()).sessionId;
    this.#sessions.set(targetId, sessionId);
    return sessionId;
  }

  async #treeOf(sessionId: string | undefined): Promise<FrameTree> {
    const reply = await this.connection.call<{ frameTree: FrameTree }>(
      'Page.getFrameTree',
      {},
      { sessionId },
    );
    return reply.frameTree;
  }

  async #originOf(frameId: string, sessionId: string | undefined): Promise<Point | null> {
    const call = <Result>(method: string, params: object) =>
      this.connection.call<Result>(method, params, { sessionId });
    const { backendNodeId } = await call<{ backendNodeId: number }>('DOM.getFrameOwner', { frameId });
    const { object } = await call<{ object: { objectId: string } }>('DOM.resolveNode', { backendNodeId });
    const { objectId } = object;
    const [{ result }] = await Promise.all([
      call<Evaluation>('Runtime.callFunctionOn', {
        objectId,
        functionDeclaration: ORIGIN_IF_SHOWN,
        returnByValue: true,
      }),
      call('Runtime.releaseObject', { objectId }),
    ]);
    return result.value as Point | null;
  }
}
