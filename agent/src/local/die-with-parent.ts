import { Worker } from 'node:worker_threads';

/** Ends this process's group once its parent has gone. On its own thread, since an endless loop would never notice. */
export function dieWithParent(): void {
  const watchdog = `setInterval(() => process.ppid === ${process.ppid} || process.kill(-process.pid, 'SIGKILL'), 500)`;
  new Worker(watchdog, { eval: true, env: {} }).unref();
}
