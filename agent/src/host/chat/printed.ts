import { stripVTControlCharacters } from 'node:util';
import { withoutPaths } from '../../adapters/redactor';

const KEPT_LENGTH = 32 * 1024;
export const QUOTED_LENGTH = 500;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;
/** Shorter values, such as "1" or "true", are switches. */
const MIN_SECRET_LENGTH = 8;

/** What an agent has printed outside the protocol. It is shown off the machine, so its secrets are masked. */
export class Printed {
  #text = '';
  readonly #masks: [hidden: string, shown: string][];

  constructor(env: Record<string, string>) {
    this.#masks = Object.entries(env)
      .filter(([name, value]) => SECRET_NAME.test(name) && value.length >= MIN_SECRET_LENGTH)
      .map(([name, value]) => [value, `$${name}`]);
    if (env.HOME && env.HOME !== '/') this.#masks.push([`${env.HOME}/`, '~/']);
  }

  add(text: string): void {
    this.#text += text;
    if (this.#text.length <= 2 * KEPT_LENGTH) return;
    // Masked first, since a secret that was cut in two would not be recognised.
    this.#text = this.#masked(this.#text.slice(-2 * KEPT_LENGTH)).slice(-KEPT_LENGTH);
  }

  /** The most recent part. */
  text(unfinished = ''): string {
    return this.safe(this.#text + unfinished)
      .slice(-KEPT_LENGTH)
      .trim();
  }

  /** Adds the last that it printed to a note. */
  quoting(note: string, unfinished = ''): string {
    const text = withoutPaths(this.text(unfinished)).replace(/\s+/g, ' ');
    if (!text) return note;
    return `${note} It printed: ${text.length > QUOTED_LENGTH ? '…' : ''}${text.slice(-QUOTED_LENGTH)}`;
  }

  /** Any text of the agent's, without its secrets or anything that a terminal would act on. */
  safe(text: string): string {
    const plain = stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
    return this.#masked(plain.replace(/[^\P{Cc}\n\t]/gu, ''));
  }

  #masked(text: string): string {
    return this.#masks.reduce((masked, [hidden, shown]) => masked.split(hidden).join(shown), text);
  }
}
