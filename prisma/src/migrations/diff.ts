/// <reference lib="dom" />
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { DiffTarget } from '@prisma/schema-engine-wasm';
import { PrismaPGlite } from 'pglite-prisma-adapter';

export const SCHEMA_FILE = fileURLToPath(new URL('../../schema.prisma', import.meta.url));
/** The schema as of the newest migration, from which the next one is worked out. */
export const MIGRATED_SCHEMA_FILE = fileURLToPath(
  new URL('../../migrations/migrated.prisma', import.meta.url),
);

type Engine = typeof import('@prisma/schema-engine-wasm');

/** The package's own entry point imports its wasm as a module, which Node 20 cannot do. */
async function loadEngine(): Promise<Engine> {
  const glueUrl = pathToFileURL(
    createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg'),
  );
  const glue = await import(glueUrl.href);
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', glueUrl));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return glue;
}

const engineModule = loadEngine();

const target = (content: string | undefined): DiffTarget =>
  content === undefined
    ? { tag: 'empty' }
    : { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] };

/**
 * The SQL that turns one Prisma schema, or none, into another. Nothing if their tables are the same.
 * The engine asks `scratch` only about its dialect.
 */
export async function diffSchemas(from: string | undefined, to: string, scratch: PGlite) {
  const { SchemaEngine } = await engineModule;
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(scratch));
  const engine = await SchemaEngine.new({ datamodels: [['schema.prisma', to]] }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? undefined : (stdout ?? undefined);
}
