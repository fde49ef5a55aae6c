import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { Peer } from '@drover/schemas/wire/peer';
import { identify } from '../accounts/identify';
import { forwardTerminal } from '../forwarding/terminals';
import { relayUrlFor } from '../http/origin';
import { socketAcceptor, type UpgradeHandler } from '../http/upgrade';
import { relayRouter } from '../router';
import type { Services } from '../services';
import { Connection } from './connection';
import { inflateSmallMessagesAtOnce } from './inflate';

const MAX_SOCKETS_PER_PERSON = 256;

/** Compresses what is larger than any frame of output, such as a page of the fleet. ws heeds `threshold` only so. */
const LARGE_MESSAGES = {
  threshold: LIMITS.outputFrameBytes + 1024,
  serverNoContextTakeover: true,
  clientNoContextTakeover: true,
  zlibDeflateOptions: { level: 1, chunkSize: 256 * 1024 },
};

export function peopleSocket(services: Services): UpgradeHandler {
  const { config, people, log } = services;
  const accept = socketAcceptor(LIMITS.personMessageBytes, { perMessageDeflate: LARGE_MESSAGES });
  return async (upgrade) => {
    const changesBefore = people.changes;
    const identity = await identify(services, upgrade.request);
    const relayUrl = relayUrlFor(upgrade.request, config.publicUrl);
    const userId = identity.account.user.id;
    if (people.socketsOf(userId) >= MAX_SOCKETS_PER_PERSON) {
      throw new DroverError(
        'LIMIT_EXCEEDED',
        'You have too many connections open. Close some tabs or commands.',
      );
    }
    accept(upgrade, (socket) => {
      inflateSmallMessagesAtOnce(socket);
      const peer = new Peer(socket, {
        heartbeatMs: config.heartbeatMs,
        maxChannels: LIMITS.channelsPerPerson,
      });
      const context = { ...services, connection: new Connection(peer, identity, relayUrl) };
      people.add(context.connection);
      // Something may have been taken away after this person was identified.
      if (people.changes !== changesBefore) people.recheckSoon();
      peer.serve({
        router: relayRouter,
        context,
        acceptTerminal: (channel, request) => forwardTerminal(context, channel, request),
        onFault: (err, path) => log.error({ err, path, userId }, 'A call failed'),
      });
    });
  };
}
