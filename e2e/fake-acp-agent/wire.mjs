// JSON-RPC by hand, so that the agent needs no package and can break the rules.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const waiting = new Map();
let lastId = 0;

export const failure = (code, message, data) => ({ code, message, data });
export const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

/** Resolves to the whole response. */
export function request(method, params) {
  send({ id: ++lastId, method, params });
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

export function serve(handlers) {
  return createInterface({ input: process.stdin }).on('line', async (line) => {
    appendFileSync('wire.jsonl', `${line}\n`);
    const message = JSON.parse(line);
    const { id, method, params } = message;
    if (!method) return waiting.get(id)?.(message);
    try {
      if (!handlers[method]) throw failure(-32601, 'Method not found');
      const result = (await handlers[method](params)) ?? {};
      if (id !== undefined) send({ id, result });
    } catch (error) {
      if (error instanceof Error) throw error;
      if (id !== undefined) send({ id, error });
    }
  });
}
