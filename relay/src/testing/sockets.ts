import { json } from 'node:stream/consumers';
import { knownReason } from '@drover/schemas/errors';
import { Peer } from '@drover/schemas/wire/peer';
import { createTRPCUntypedClient } from '@trpc/client';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** Resolves to a paused socket that closes with the test, or rejects with the relay's refusal. */
export function dial(url, headers = {}, options = {}) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers, ...options });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve, reject) => {
    socket.on('open', () => {
      socket.pause();
      resolve(socket);
    });
    socket.on('error', reject);
    socket.on('unexpected-response', async (_request, response) => {
      reject({ status: response.statusCode, ...(await json(response)) });
    });
  });
}

/** Resolves to the reason, or else the code, with which the socket closes. */
export const closing = (socket) =>
  new Promise((resolve) => socket.on('close', (code, reason) => resolve(reason.toString() || code)));

/** `ok`, or the reason code with which a call failed. */
export const outcome = (call) =>
  call.then(
    () => 'ok',
    (error) => knownReason(error)?.code ?? error.code,
  );

export async function post(url, body, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const [setCookie] = response.headers.getSetCookie();
  return {
    status: response.status,
    body: await response.json(),
    setCookie,
    cookie: setCookie?.split(';')[0],
  };
}

export async function connectPerson(relayUrl, headers, teamId) {
  const socket = await dial(`${relayUrl}/ws${teamId ? `?team=${teamId}` : ''}`, headers);
  const peer = new Peer(socket);
  const closed = closing(socket);
  socket.resume();
  const client = createTRPCUntypedClient({ links: [peer.link()] });

  /** `ended` resolves to `complete` or to a reason code. */
  function subscribe(path, input) {
    const values = [];
    const stream = { values };
    stream.ended = new Promise((resolve) => {
      stream.stop = client.subscription(path, input, {
        onData: (value) => values.push(value),
        onError: (error) => resolve(knownReason(error).code),
        onComplete: () => resolve('complete'),
      }).unsubscribe;
    });
    return stream;
  }

  function openTerminal(request) {
    const channel = peer.channels.open({ sessionId: 's1', ...request });
    const frames = [];
    channel.onFrame = (frame) => frames.push(frame);
    return {
      channel,
      frames,
      ended: new Promise((resolve) => channel.onClose((reason) => resolve(reason?.code))),
    };
  }

  return {
    socket,
    closed,
    subscribe,
    openTerminal,
    query: (path, input) => client.query(path, input),
    mutate: (path, input) => client.mutation(path, input),
    forward: (machineId, path, input) =>
      client.mutation('machine.forward', { machineId, path, type: 'mutation', input }),
    follow: (machineId, path) => subscribe('machine.subscribe', { machineId, path, type: 'subscription' }),
    machine: async (machineId) => (await client.query('machines.list')).find(({ id }) => id === machineId),
  };
}

/** What a dashboard would hold after these batches. It throws on a session whose machine it has not been given. */
export function replayFleet(batches) {
  let machines = {};
  for (const change of batches.flat()) {
    if (change.type === 'snapshot') {
      machines = Object.fromEntries(
        change.machines.map((machine) => [machine.id, { ...machine, sessions: {} }]),
      );
      for (const session of change.sessions) machines[session.machineId].sessions[session.id] = session;
    } else if (change.type === 'machine') {
      machines[change.machine.id] = { sessions: {}, ...machines[change.machine.id], ...change.machine };
    } else if (change.type === 'machineRemoved') {
      delete machines[change.machineId];
    } else if (change.type === 'session') {
      machines[change.session.machineId].sessions[change.session.id] = change.session;
    } else {
      delete machines[change.machineId].sessions[change.sessionId];
    }
  }
  return machines;
}
