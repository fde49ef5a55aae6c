import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { DriverAdapterError } from '@prisma/driver-adapter-utils';
import { RUNS_FROM_SOURCE, WORKER_FILE } from '../bundling';
import type { Engine } from './engine';
import { EXIT_NO_ROOM, isForLackOfRoom, type NoRoom } from './room';

export interface Request {
  id: number;
  method: keyof Engine;
  args: unknown[];
}

export interface Reply {
  id: number;
  value?: unknown;
  /** PostgreSQL's own error, which Prisma turns into a coded one. */
  refusal?: DriverAdapterError['cause'];
  failure?: string;
}

function startWorker(): Worker {
  // Its objects last for one query, so the 48 MB that V8 would give them is wasted.
  if (!RUNS_FROM_SOURCE) return new Worker(WORKER_FILE, { resourceLimits: { maxYoungGenerationSizeMb: 6 } });
  // A worker does not inherit the loader that lets tests run TypeScript.
  const tsx = createRequire(import.meta.url).resolve('tsx/cjs');
  return new Worker(`require(${JSON.stringify(tsx)}); require(${JSON.stringify(WORKER_FILE)});`, {
    eval: true,
    execArgv: [],
  });
}

/** PGlite blocks its thread for every query and fsync, so it gets one of its own. */
export class DatabaseThread {
  readonly failed: Promise<Error>;
  readonly #worker = startWorker();
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  #lastId = 0;
  #stopped: Error | undefined;

  constructor(noRoom: NoRoom) {
    this.#worker.on('message', ({ id, value, refusal, failure }: Reply) => {
      const call = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (refusal && isForLackOfRoom(refusal)) call?.reject(noRoom(new DriverAdapterError(refusal)));
      else if (refusal) call?.reject(new DriverAdapterError(refusal));
      else if (failure !== undefined) call?.reject(new Error(failure));
      else call?.resolve(value);
    });
    this.failed = new Promise((resolve) => {
      const fail = (error: Error) => {
        if (!this.#stopped) resolve(error);
        this.#stop(error);
      };
      this.#worker.on('error', fail).on('exit', (code) => {
        const ended = new Error("The database's thread ended.");
        fail(code === EXIT_NO_ROOM ? noRoom(ended) : ended);
      });
    });
  }

  call<M extends keyof Engine>(method: M, ...args: Parameters<Engine[M]>): ReturnType<Engine[M]> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      const id = ++this.#lastId;
      this.#worker.postMessage({ id, method, args } satisfies Request);
      this.#waiting.set(id, { resolve, reject });
    }) as ReturnType<Engine[M]>;
  }

  async terminate(): Promise<void> {
    this.#stop(new Error('The database is closed.'));
    await this.#worker.terminate();
  }

  #stop(error: Error): void {
    this.#stopped ??= error;
    for (const call of this.#waiting.values()) call.reject(error);
    this.#waiting.clear();
  }
}
