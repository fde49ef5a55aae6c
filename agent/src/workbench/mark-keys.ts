import type { TrueStatus } from '@drover/schemas/inspector';

/** Ctrl-] */
const PREFIX = '\x1d';
const STATUS_KEYS = new Map<string, TrueStatus>([
  ['s', 'starting'],
  ['i', 'idle'],
  ['g', 'generating'],
  ['a', 'approval'],
]);

export const KEY_HELP = `${[...STATUS_KEYS].map(([key, status]) => `${key} ${status}`).join(', ')}, q finishes`;

export type KeyAction =
  | { kind: 'type'; keys: string }
  | { kind: 'mark'; status: TrueStatus }
  | { kind: 'prefix' | 'quit' | 'unknown' };

/** Tells the author's commands, each Ctrl-] and a letter, from the keys that are meant for the program. */
export class MarkKeys {
  #isAfterPrefix = false;

  read(input: string): KeyAction[] {
    const actions: KeyAction[] = [];
    for (let rest = input; rest !== ''; ) {
      if (this.#isAfterPrefix) {
        this.#isAfterPrefix = false;
        // The tail of a key such as an arrow must not reach the program as text.
        const [key = rest] = /^(?:\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|.)/su.exec(rest) ?? [];
        actions.push(commandOf(key));
        rest = rest.slice(key.length);
      } else if (rest.startsWith(PREFIX)) {
        this.#isAfterPrefix = true;
        actions.push({ kind: 'prefix' });
        rest = rest.slice(1);
      } else {
        const [keys = rest] = rest.split(PREFIX, 1);
        actions.push({ kind: 'type', keys });
        rest = rest.slice(keys.length);
      }
    }
    return actions;
  }
}

function commandOf(key: string): KeyAction {
  const status = STATUS_KEYS.get(key.toLowerCase());
  if (status) return { kind: 'mark', status };
  if (key === PREFIX) return { kind: 'type', keys: key };
  return { kind: key.toLowerCase() === 'q' ? 'quit' : 'unknown' };
}
