import type { Chats } from '../chat/chats';
import type { ConfigStore } from '../config/store';
import type { Home } from '../home';
import type { Outbox } from '../link/outbox';
import type { RelayLink } from '../link/relay-link';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import type { Sessions } from '../sessions/sessions';
import type { Assignments } from '../sources/assignments';
import type { Sources } from '../sources/sources';

/** What a running daemon's procedures work with. */
export interface Services {
  home: Home;
  log: Log;
  config: ConfigStore;
  providers: ProviderCatalog;
  sources: Sources;
  assignments: Assignments;
  sessions: Sessions;
  chats: Chats;
  outbox: Outbox;
  link: RelayLink;
  shutDown(): void;
}
