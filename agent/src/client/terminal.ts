import { DroverError } from '@drover/schemas/errors';
import { INTERRUPTED } from '@drover/schemas/terminal/channels';
import { TerminalViewer } from '@drover/schemas/terminal/viewer';
import type { Peer } from '@drover/schemas/wire/peer';
import type { Terminal, TerminalObserver, TerminalTarget } from './calls';

export function openTerminal(
  peer: Peer,
  target: TerminalTarget,
  observer: TerminalObserver,
): Promise<Terminal> {
  return new Promise((resolve, reject) => {
    let wasLive = false;
    const show = (data: Uint8Array, fresh: boolean, drawn: () => void) => {
      drawn();
      observer.onData(data, fresh);
    };
    const viewer: TerminalViewer = new TerminalViewer({
      target,
      channels: () => peer.channels,
      display: {
        paint: ({ data }, drawn) => show(data, true, drawn),
        write: (data, drawn) => show(data, false, drawn),
        resize() {},
        setState(state) {
          if (state.phase === 'live') {
            wasLive = true;
            return resolve({
              type: (keys) => void viewer.type(Buffer.from(keys)),
              resize: (size) => viewer.setSize(size, { claim: true }),
              close: () => viewer.dispose(),
            });
          }
          const { reason = INTERRUPTED } = state;
          // The viewer would try again for ever. It may also still be in its constructor.
          queueMicrotask(() => viewer.dispose());
          if (wasLive) observer.onClose?.(reason);
          else reject(DroverError.from(reason));
        },
      },
    });
  });
}
