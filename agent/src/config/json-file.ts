import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync } from 'node:fs';
import { isRecord } from '@drover/schemas/record';
// The package's main entry is a UMD file that cannot be bundled.
import { type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser/lib/esm/main.js';
import { nestsDeeperThan } from './paths';
import type { FileProblem } from './problem';

export const MAX_FILE_BYTES = 2 ** 20;
const MAX_NESTING = 100;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

export class JsonFileError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }

  in(file: string): FileProblem {
    return { severity: 'error', file, line: this.line, message: this.message };
  }
}

/** The text of a file that people edit, or nothing if there is no such file. */
export function readText(path: string): string | undefined {
  let descriptor: number | undefined;
  try {
    // Opening a FIFO would otherwise wait for a writer.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new JsonFileError('This is not a regular file.');
    if (stats.size > MAX_FILE_BYTES) {
      throw new JsonFileError('The file is larger than the limit of 1 MiB.');
    }
    return UTF8.decode(readFileSync(descriptor));
  } catch (error) {
    if (error instanceof JsonFileError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new JsonFileError('This link leads nowhere.');
    }
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new JsonFileError(
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? 'The file is not UTF-8 text. Save it as UTF-8.'
        : `The file cannot be read (${code}).`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const SYNTAX_CAUSES: Record<string, string> = {
  InvalidSymbol: 'a bare word or stray character; text needs straight double quotes, and a number digits',
  PropertyNameExpected: 'a quoted key is expected; look for a comma after the last entry',
  ValueExpected: 'a value is expected; look for a comma after the last entry',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing "}" is missing',
  CloseBracketExpected: 'a closing "]" is missing',
  EndOfFileExpected: 'there is text after the closing "}"',
  InvalidCommentToken: 'comments are not allowed',
  UnexpectedEndOfString: 'a string is not closed',
  InvalidEscapeCharacter: 'unknown escape; write a backslash twice, as in "\\\\s"',
  InvalidUnicode: '"\\u" needs four hexadecimal digits',
  InvalidCharacter: 'a string holds a raw tab or control character; escape it',
};

function syntaxError(text: string): JsonFileError {
  if (text.trim() === '') return new JsonFileError('The file is empty. It must hold a JSON object.', 1);
  if (text.includes('\0')) return new JsonFileError('The file is not UTF-8 text. Save it as UTF-8.');
  if (text.trimStart().startsWith('```'))
    return new JsonFileError('Remove the ``` lines around the JSON.', 1);
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number) => {
    if (++depth > MAX_NESTING) throw new JsonFileError('Invalid JSON: it is nested too deeply.', line + 1);
  };
  const leave = () => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, _offset, _length, line) {
        const cause = SYNTAX_CAUSES[printParseErrorCode(code)] ?? 'a value is malformed';
        throw new JsonFileError(`Invalid JSON: ${cause}.`, line + 1);
      },
    },
    { disallowComments: true },
  );
  return new JsonFileError('Invalid JSON.');
}

export function parseObject(text: string): Record<string, unknown> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw syntaxError(text);
  }
  if (!isRecord(json)) throw new JsonFileError('The file must hold one JSON object, in "{" and "}".', 1);
  if (nestsDeeperThan(json, MAX_NESTING)) throw syntaxError(text);
  return json;
}

/** Gives the line of a key in `text`, or that of its nearest parent if the key is missing. */
export function lineFinder(text: string): (path: readonly PropertyKey[]) => number {
  let tree: Node | undefined;
  return (path) => {
    tree ??= parseTree(text);
    let node = tree;
    let offset = node?.offset ?? 0;
    for (const key of path) {
      const child =
        node?.type === 'array'
          ? node.children?.[Number(key)]
          : node?.children?.findLast((property) => property.children?.[0]?.value === key);
      if (!child) break;
      offset = child.offset;
      node = child.type === 'property' ? child.children?.[1] : child;
    }
    return text.slice(0, offset).split(/\r\n?|\n/).length;
  };
}

/** Keys that an object has twice, of which `JSON.parse` silently keeps the last. */
export function repeatedKeys(text: string): { key: string; line: number }[] {
  const repeated: { key: string; line: number }[] = [];
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key)) repeated.push({ key, line: line + 1 });
      open.at(-1)?.add(key);
    },
  });
  return repeated;
}
