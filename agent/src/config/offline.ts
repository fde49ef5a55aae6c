import { openHome } from '../home';
import { concernsProvider, parseKey, readKey, writeKey } from './keys';
import { valueAt } from './paths';
import { ConfigStore } from './store';

export function getWithoutDaemon(key: string | undefined): unknown {
  return readKey(new ConfigStore(openHome()), key === undefined ? [] : parseKey(key));
}

export async function setWithoutDaemon(key: string, typed: string | undefined): Promise<unknown> {
  const path = parseKey(key);
  if (concernsProvider(path)) {
    const [{ withoutDaemon }, { setConfig }] = await Promise.all([
      import('../providers/offline'),
      import('./access'),
    ]);
    return withoutDaemon((machine) => setConfig(machine, path, typed));
  }
  const store = new ConfigStore(openHome());
  await writeKey(store, path, typed);
  return valueAt(store.current, path) ?? null;
}
