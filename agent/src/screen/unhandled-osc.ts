import type { Terminal } from '@xterm/headless';

type Fallback = (code: number, action: 'START' | 'PUT' | 'END', data?: string | boolean) => void;

/** xterm's public API can only listen to a code that is known beforehand. A test fails if this moves. */
interface Internals {
  _core: { _inputHandler: { _parser: { setOscHandlerFallback(fallback: Fallback): void } } };
}

/** Reports each OSC sequence that nothing else handles, with the start of its payload. */
export function onUnhandledOsc(
  terminal: Terminal,
  maxLength: number,
  listener: (code: number, payload: string) => void,
): void {
  let payload = '';
  (terminal as unknown as Internals)._core._inputHandler._parser.setOscHandlerFallback(
    (code, action, data) => {
      if (action === 'START') payload = '';
      else if (action === 'PUT') payload += String(data).slice(0, maxLength - payload.length);
      else if (data && code >= 0) listener(code, payload);
    },
  );
}
