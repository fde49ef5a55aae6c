import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import bundle from '../providers/bundle.json' with { type: 'json' };

// This file and the bundles both sit one folder below the package's root.
const inPackage = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const BUILD_FILE = inPackage('dist/build-id');
// Read at the start, as npm may replace the package under a running process.
const build = existsSync(BUILD_FILE) ? `+${readFileSync(BUILD_FILE, 'utf8')}` : '';

export const AGENT_VERSION: string = manifest.version + build;
export const PACKAGE_DIR = inPackage('');
export const BUILT_IN_PROVIDERS_VERSION: string = bundle.version;
export const BUILT_IN_PROVIDERS_DIR = inPackage('providers');
export const CLI_SCRIPT = inPackage('dist/drover.js');
export const SQLITE_SCRIPT = inPackage('dist/sqlite.js');
export const VERIFY_SCRIPT = inPackage('dist/verify.js');
export const HOST_SCRIPT = inPackage('dist/host.js');
export const ADAPTER_SCRIPT = inPackage('dist/adapter.js');
export const SCRIPTS_SCRIPT = inPackage('dist/scripts.js');
export const SDK_SCRIPT = inPackage('dist/sdk.js');
