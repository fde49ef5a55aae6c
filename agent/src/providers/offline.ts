import { LOCAL_CALLER } from '@drover/schemas/fields';
import { ConfigStore } from '../config/store';
import { openHome } from '../home';
import { silentLog } from '../log';
import { SourceStore } from '../sources/store';
import type { Machine } from './actions';
import { ProviderCatalog } from './catalog';

/** Acts on this machine's files directly, for a command that finds no daemon running. */
export async function withoutDaemon<T>(
  act: (machine: Machine) => Promise<T>,
  { verify = false } = {},
): Promise<T> {
  const home = openHome();
  const config = new ConfigStore(home);
  const { forCatalog } = new SourceStore(home, silentLog);
  const providers = await ProviderCatalog.open({
    home,
    config,
    log: silentLog,
    watch: false,
    verify,
    ...forCatalog,
  });
  try {
    return await act({ home, config, providers, caller: LOCAL_CALLER });
  } finally {
    await providers.close();
  }
}
