import { homedir } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';

const HIDDEN_SECRET = '[secret]';
const HIDDEN_PATH = '[path]';
const PATH_START = String.raw`(?:\w[\w+.-]{0,30}://+(?=/))?~?/`;
const QUOTED_PATH = new RegExp(String.raw`(?<=(["'\x60]))${PATH_START}[^\n]{1,4096}?(?=\1)`, 'g');
/** A folder's name can have spaces, so a path also takes in the next few words if a slash follows in one. */
const BARE_PATH = new RegExp(
  String.raw`(?<![\p{L}\p{N}_/.~\]-])(?<!:(?=//))${PATH_START}[^\s/"'\x60)][^\s"'\x60)]*(?:(?: [^\s/]+){1,3}?(?<!:)/[^\s"'\x60)]*)*`,
  'gu',
);
/** A command of an agent, such as `/login`. */
const SLASH_COMMAND = /^\/[a-z]+[.,;:!?]?$/;

/** The ways in which a value commonly ends up in an error: in a URL, a form, JSON or a header. */
function encodingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  return [
    encodeURIComponent(bytes.toString()),
    new URLSearchParams([['', value]]).toString().slice(1),
    JSON.stringify(value).slice(1, -1),
    bytes.toString('hex'),
    // In `user:secret`, its base64 depends on where it starts, and its ends on what is beside it.
    ...[0, 1, 2].flatMap((skipped) => {
      const whole = bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3));
      return [whole.toString('base64'), whole.toString('base64url')];
    }),
  ];
}

/** A header trims the value that it is given, and a key file may be quoted line by line. */
function spellingsOf(secret: string): string[] {
  const whole = [secret, secret.trim()];
  const derived = [...whole.flatMap(encodingsOf), ...secret.split('\n').map((line) => line.trim())];
  return [...whole, ...derived.filter((spelling) => spelling.length >= 8)].filter(Boolean);
}

/** These paths and the folders above them, where a pattern could not tell their end. The longest are first. */
const awkwardAmong = (paths: string[]) =>
  paths
    .flatMap((path) => path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/')))
    .filter((path) => /[\s"'`)]/.test(path))
    .sort((a, b) => b.length - a.length);

/** `known` are paths that the text is likely to have, such as its program's working folder. */
export const withoutPaths = (text: string, known: string[] = []) =>
  awkwardAmong([homedir(), ...known])
    .reduce((plain, path) => plain.replaceAll(path, '/known/path'), text)
    .replace(QUOTED_PATH, (path) => (SLASH_COMMAND.test(path) ? path : HIDDEN_PATH))
    .replace(BARE_PATH, (path) => (SLASH_COMMAND.test(path) ? path : HIDDEN_PATH));

/** Keeps an adapter's secrets out of all that it says, and paths out of its errors. */
export class Redactor {
  readonly #spellings: string[];

  constructor(
    secrets: string[],
    private readonly paths: string[] = [],
  ) {
    this.#spellings = [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  }

  masked(text: string): string {
    return this.#spellings.reduce((masked, spelling) => masked.replaceAll(spelling, HIDDEN_SECRET), text);
  }

  /** One line that can leave the machine. */
  message(text: string, length: number = LIMITS.reasonLength / 2): string {
    const plain = clip(this.masked(stripVTControlCharacters(text)), 2 * length);
    return clip(
      withoutPaths(plain, this.paths)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
      length,
    );
  }

  /** For text that comes in pieces. It holds back an ending that could be the start of a secret. */
  stream(): { write(piece: string): string; end(): string } {
    let held = '';
    const take = (length: number) => {
      const taken = held.slice(0, length);
      held = held.slice(length);
      return this.masked(taken);
    };
    return {
      write: (piece) => {
        held += piece;
        return take(this.#safeLength(held));
      },
      end: () => take(held.length),
    };
  }

  /** How much of the text can be cut off without cutting a secret, whatever follows. */
  #safeLength(text: string): number {
    const longest = this.#spellings[0]?.length ?? 0;
    let length = text.length;
    for (let start = length - 1; start >= 0 && start > length - longest; start--) {
      const rest = text.slice(start, start + longest);
      const isCut = (spelling: string) =>
        start + spelling.length > length && (spelling.startsWith(rest) || rest.startsWith(spelling));
      if (this.#spellings.some(isCut)) length = start;
    }
    return length;
  }
}
