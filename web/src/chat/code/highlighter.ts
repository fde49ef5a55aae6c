import pLimit from 'p-limit';

export interface HighlightRequest {
  code: string;
  language: string;
}

/** A stretch of code, and what highlight.js takes it for. */
export interface Run {
  text: string;
  scope: string;
}

const LOAD_LIMIT_MS = 30_000;
/** A grammar's patterns can take minutes on unlucky text, which is why they run in a worker. */
const TIME_LIMIT_MS = 3000;
const MAX_RUNS = 8000;

const oneAtATime = pLimit(1);
let worker: Worker | undefined;

function reply(from: Worker, limitMs: number): Promise<Run[]> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, limitMs);
    from.onerror = reject;
    from.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

/** Gives no runs for code that is to stay plain. */
export function highlight(request: HighlightRequest, signal: AbortSignal): Promise<Run[]> {
  return oneAtATime(async () => {
    if (signal.aborted) return [];
    try {
      if (!worker) {
        worker = new Worker(new URL('./highlight.worker.ts', import.meta.url), { type: 'module' });
        await reply(worker, LOAD_LIMIT_MS);
      }
      worker.postMessage(request);
      const runs = await reply(worker, TIME_LIMIT_MS);
      return runs.length > MAX_RUNS ? [] : runs;
    } catch {
      worker?.terminate();
      worker = undefined;
      return [];
    }
  });
}
