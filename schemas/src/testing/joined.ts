import { ChannelMux } from '../terminal/channels';

/** Two ends of one hop, joined in memory. Frames arrive a moment later, in order, as on a socket. */
export function joinedChannels(accept, options = {}) {
  const port = (deliver) => ({
    send: (frame) => queueMicrotask(() => deliver(frame)),
    unsentBytes: () => 0,
    ...options,
  });
  const viewerEnd = new ChannelMux(port((frame) => hostEnd.receive(frame)));
  const hostEnd = new ChannelMux(port((frame) => viewerEnd.receive(frame)));
  hostEnd.listen(accept);
  const cut = () => {
    for (const end of [viewerEnd, hostEnd]) end.end({ code: 'CONNECTION_LOST', message: 'Cut.' });
  };
  return { viewerEnd, hostEnd, cut };
}
