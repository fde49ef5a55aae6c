import { setImmediate } from 'node:timers/promises';

/** Resolves to the session's driver, taken early: a host forgets one that ends before its start is on disk. */
export async function startOn(host, plan) {
  let driver;
  let isOver = false;
  const started = host.start(plan).finally(() => {
    isOver = true;
  });
  const take = async () => {
    for (; !driver && !isOver; await setImmediate()) driver = host.find(plan.sessionId);
  };
  await Promise.all([started, take()]);
  return host.find(plan.sessionId) ?? driver;
}
