/** What the build does so that the agent's programs need not do it at every start. */
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import standaloneCode from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import { ajv, SCHEMAS } from './src/spec/validators';

/** esbuild can drop the unused parts of zod, its translations among them, only from a namespace import. */
export const shakenZod: Plugin = {
  name: 'shaken-zod',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace("import { z } from 'zod'", "import * as z from 'zod'"),
      loader: 'ts',
    })),
};

export const compiledValidators: Plugin = {
  name: 'compiled-validators',
  setup: ({ onLoad }) =>
    onLoad({ filter: /src\/spec\/validators\.ts$/ }, ({ path }) => {
      const names = Object.keys(SCHEMAS);
      const code = standaloneCode(ajv, Object.fromEntries(names.map((name) => [name, name])));
      return {
        contents: `${code}; export const validatorFor = (name) => ({ ${names.join(', ')} })[name];`,
        resolveDir: dirname(path),
      };
    }),
};

/** One character beyond Latin-1 doubles the memory that V8 keeps a source in. esbuild leaves those of regexes. */
export function asAscii(code: string): string {
  const raw = /(?<!RegExp\(\s*)String\.raw`[^`]*?\P{ASCII}/u.exec(code);
  if (raw) throw new Error(`Escaping would change this raw string, so make it a plain one: ${raw[0]}`);
  return code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
