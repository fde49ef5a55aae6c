import { build } from './targets';

const names = process.argv.slice(2);
const built = await build(names.length > 0 ? names : undefined);
if (built.length === 0) console.log('Everything is up to date.');
