import { newId } from '@drover/schemas/ids';
import { LINK_HEADERS, PROTOCOL_VERSION } from '@drover/schemas/link';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { Feed } from '@drover/schemas/wire/feed';
import { Peer } from '@drover/schemas/wire/peer';
import { initTRPC } from '@trpc/server';
import { INFO } from '../../testing/fake-machine';
import { dial } from '../../testing/sockets';

/** A daemon's end of the link, for sources. It fetches `repository.content`, and takes what it is assigned. */
export async function connectSourceMachine(enrolled, { repository, providers = [] }) {
  const socket = await dial(`${enrolled.relayUrl}/ws/agent`, {
    authorization: `Bearer ${enrolled.credential}`,
    [LINK_HEADERS.protocol]: PROTOCOL_VERSION,
    [LINK_HEADERS.installation]: enrolled.installationId,
    [LINK_HEADERS.instance]: newId(),
  });
  const machine = { id: enrolled.machineId, enrolled, socket, assigned: undefined, failure: undefined };
  const t = initTRPC.create(ROUTER_OPTIONS);
  const answering = (answer) =>
    t.procedure
      .input((input) => input)
      .subscription(async function* ({ input, signal }) {
        yield answer(input);
        yield* new Feed(signal);
      });
  const assigned = new Promise((resolve) => {
    const router = t.router({
      sync: answering(() => [{ type: 'snapshot', info: INFO, sessions: [] }]),
      summariseProviders: answering(() => providers),
      fetchSource: answering(() => {
        if (machine.failure) throw machine.failure;
        return { phase: 'ready', content: repository.content, problems: [] };
      }),
      assignSources: answering((assignments) => {
        machine.assigned = assignments.map(({ commit }) => commit);
        resolve(undefined);
        const error = machine.failure && { code: machine.failure.code, message: machine.failure.message };
        return assignments.map(({ sourceId, commit }) =>
          error
            ? { sourceId, phase: 'failed', commit: null, error }
            : { sourceId, phase: 'live', commit, error: null },
        );
      }),
    });
    new Peer(socket).serve({ router, context: {}, onFault: () => {} });
  });
  socket.resume();
  await assigned;
  return machine;
}
