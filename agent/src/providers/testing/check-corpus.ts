// Checks other people's provider files: tsx check-corpus.ts FOLDER. It enables none, so it runs none.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { ConfigStore } from '../../config/store';
import { homeAt } from '../../home';
import { silentLog } from '../../log';
import { ProviderCatalog } from '../catalog';
import { validateProvider } from '../validate';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: check-corpus.ts FOLDER');
const corpus = resolve(folder);

// Found without the loader, so that a provider which it drops is noticed.
const files = readdirSync(corpus, { recursive: true, encoding: 'utf8' }).sort();
const manifests = files.filter(
  (file) =>
    basename(file) === 'provider.v1.json' ||
    (basename(file) === 'provider.json' && !files.includes(join(dirname(file), 'provider.v1.json'))),
);
if (manifests.length === 0) throw new Error(`${corpus} holds no providers`);

const home = homeAt(mkdtempSync(join(tmpdir(), 'drover-corpus-')));
const config = new ConfigStore(home);
await config.update((json) =>
  Object.assign(json, { providerDir: corpus, providerSourceMode: 'no-upstream' }),
);
const catalog = await ProviderCatalog.open({ home, config, log: silentLog, watch: false });
const { providers } = catalog.listing();
await catalog.close();
rmSync(home.root, { recursive: true });

const counts = { loads: 0, listed: 0, FAILS: 0 };
for (const file of manifests) {
  const { type, category } = JSON.parse(readFileSync(join(corpus, file), 'utf8'));
  const mustLoad = category === 'acp' || (category === 'cli' && file.endsWith('.v1.json'));
  const info = providers.find((provider) => provider.type === type && provider.category === category);
  const { valid, problems } = validateProvider(join(corpus, dirname(file)));
  const reason = info?.unavailable?.code === 'PROVIDER_DISABLED' ? undefined : info?.unavailable;
  const loads = info && valid && reason?.code !== 'PROVIDER_INVALID' && (category !== 'cli' || info.spec);
  const outcome = mustLoad && loads ? 'loads' : !mustLoad && reason ? 'listed' : 'FAILS';
  const why =
    reason?.message ?? problems.find(({ severity }) => severity === 'error')?.message ?? 'Not listed';
  counts[outcome]++;
  console.log(`${outcome.padEnd(6)} ${file}${outcome === 'loads' ? '' : `: ${why}`}`);
}
console.log(`${counts.loads} load, ${counts.listed} are listed with a reason, ${counts.FAILS} fail`);
if (counts.FAILS > 0) process.exitCode = 1;
