import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import { ForwardedCall, LINK_HEADERS, PROTOCOL_VERSION } from '@drover/schemas/link';
import { decodeFrame, encodeFrame, Kind } from '@drover/schemas/terminal/frames';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { Feed } from '@drover/schemas/wire/feed';
import { Peer } from '@drover/schemas/wire/peer';
import { initTRPC } from '@trpc/server';
import { closing, dial, post } from './sockets';

export const INFO = {
  hostname: 'box',
  platform: 'linux',
  arch: 'x64',
  osRelease: '6',
  agentVersion: '0.1.0',
};

export const summary = (id, changes = {}) => ({
  id,
  title: 'Shell',
  provider: { type: 'shell', name: 'Shell' },
  cwd: '/srv',
  owner: { kind: 'local', id: 'local', name: 'Local' },
  status: 'idle',
  statusSince: 1,
  lastLine: '$',
  pid: 42,
  createdAt: 1,
  ...changes,
});

export const event = (seq, changes = {}) => ({
  seq,
  at: 1000 + seq,
  type: 'audit',
  action: `local.${seq}`,
  detail: {},
  ...changes,
});

export async function enrolMachine(relayUrl, token, changes = {}) {
  const request = { token, name: newId(), installationId: newId(), info: INFO, ...changes };
  const { status, body } = await post(`${relayUrl}/api/enrol`, request);
  if (status !== 200) throw { status, ...body };
  return { ...body, relayUrl, installationId: request.installationId };
}

/** A daemon's end of the link. It answers a call with the call, and echoes what is typed into a terminal. */
export async function connectMachine(enrolled, options = {}) {
  const { sessions = [], instanceId = newId(), headers, autoPong = true, snapshot = true } = options;
  const socket = await dial(
    `${enrolled.relayUrl}/ws/agent`,
    {
      authorization: `Bearer ${enrolled.credential}`,
      [LINK_HEADERS.protocol]: PROTOCOL_VERSION,
      [LINK_HEADERS.installation]: enrolled.installationId,
      [LINK_HEADERS.instance]: instanceId,
      ...headers,
    },
    { autoPong, maxPayload: LIMITS.socketMessageBytes },
  );
  const updates = new Feed();
  const machine = {
    id: enrolled.machineId,
    socket,
    closed: closing(socket),
    send: (...batch) => {
      for (const update of batch) updates.put(newId(), update);
    },
    endSync: () => updates.end(),
    answer: (call) => call,
    acknowledged: [],
    streams: [],
    terminals: [],
  };
  if (snapshot) machine.send({ type: 'snapshot', info: INFO, sessions });

  const t = initTRPC.create(ROUTER_OPTIONS);
  const anything = t.procedure.input((input) => input);
  const synced = new Promise((resolve) => {
    const router = t.router({
      sync: anything.subscription(({ input }) => {
        resolve(input.stored);
        return updates;
      }),
      acknowledge: anything.mutation(({ input }) => void machine.acknowledged.push(input)),
      forward: t.procedure.input(ForwardedCall).mutation(({ input }) => machine.answer(input)),
      subscribe: t.procedure.input(ForwardedCall).subscription(async function* ({ input, signal }) {
        const feed = new Feed(signal);
        machine.streams.push({ feed, signal });
        yield input;
        for await (const batch of feed) yield* batch;
      }),
      ...options.procedures?.(t.procedure),
    });
    new Peer(socket).serve({ router, context: {}, acceptTerminal, onFault: () => {} });
  });

  function acceptTerminal(channel, request) {
    const received = [];
    machine.terminals.push({ channel, request, received });
    channel.onFrame = (frame) => {
      const decoded = decodeFrame(frame);
      received.push(decoded);
      if (decoded.kind === Kind.input)
        channel.send(encodeFrame({ kind: Kind.output, offset: 0, data: decoded.data }));
    };
    channel.send(encodeFrame({ kind: Kind.resized, cols: 80, rows: 24 }));
  }

  socket.resume();
  machine.stored = await synced;
  return machine;
}
