/** Writes the two programs' tarballs into the folder that is named, or into dist/. */
import { copyFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { inRoot, step } from './commands';
import { packRelay } from './packages';
import { build } from './targets';

const [typed] = process.argv.slice(2);
const folder = typed ? resolve(process.env.INIT_CWD ?? '.', typed) : inRoot('dist');
const [relay, agent] = [join(folder, 'drover-relay.tgz'), join(folder, 'drover-agent.tgz')];

await build();
await step('Packing the relay', () => packRelay(relay));
await copyFile(inRoot('relay/dist/drover-agent.tgz'), agent);
console.log(`${relay}\n${agent}`);
