import { parentPort } from 'node:worker_threads';
import { isDriverAdapterError } from '@prisma/driver-adapter-utils';
import { Engine } from './engine';
import type { Reply, Request } from './thread';

const engine = new Engine();
const reply = (message: Reply) => parentPort?.postMessage(message);

parentPort?.on('message', async ({ id, method, args }: Request) => {
  try {
    reply({ id, value: await Reflect.apply(engine[method], engine, args) });
  } catch (error) {
    if (isDriverAdapterError(error)) reply({ id, refusal: error.cause });
    else reply({ id, failure: error instanceof Error ? error.message : JSON.stringify(error) });
  }
});
