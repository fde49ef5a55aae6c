import { DroverError } from '@drover/schemas/errors';

/** Rejects with `TIMEOUT` if the agent takes longer. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = () => reject(new DroverError('TIMEOUT', `The agent did not answer within ${ms / 1000} s.`));
    const timer = setTimeout(late, ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
