import { fileURLToPath } from 'node:url';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/**
 * A program that bundles this package puts two things beside its bundle: the worker, bundled on its own,
 * and a copy of the migrations. From source, both stay where they are.
 */
export const BUNDLED = { worker: 'database-worker.js', migrations: 'migrations' };

/** These load files of their own, so they stay out of a bundle, and its package must depend on them. */
export const UNBUNDLED_PACKAGES = ['@electric-sql/pglite', 'fs-native-extensions', 'postgres-migrations'];

export const RUNS_FROM_SOURCE = import.meta.url.endsWith('.ts');
export const WORKER_FILE = here(RUNS_FROM_SOURCE ? 'embedded/worker.ts' : BUNDLED.worker);
export const MIGRATIONS_DIR = here(RUNS_FROM_SOURCE ? '../migrations' : BUNDLED.migrations);
