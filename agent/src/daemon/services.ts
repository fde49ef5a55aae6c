import type { SessionChanges } from '../changes/changes';
import type { Chats } from '../chat/chats';
import type { ConfigStore } from '../config/store';
import type { ConfigurationStore } from '../configurations/store';
import type { Home } from '../home';
import type { Outbox } from '../link/outbox';
import type { RelayLink } from '../link/relay-link';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import type { Search } from '../search/search';
import type { Sessions } from '../sessions/sessions';
import type { Assignments } from '../sources/assignments';
import type { Sources } from '../sources/sources';
import type { Usage } from '../usage/usage';

/** What a running daemon's procedures work with. */
export interface Services {
  home: Home;
  log: Log;
  config: ConfigStore;
  providers: ProviderCatalog;
  sources: Sources;
  assignments: Assignments;
  sessions: Sessions;
  changes: SessionChanges;
  chats: Chats;
  search: Search;
  usage: Usage;
  configurations: ConfigurationStore;
  outbox: Outbox;
  link: RelayLink;
  shutDown(): void;
}
