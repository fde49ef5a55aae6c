import type { PrismaClient } from '@drover/prisma';
import type { Role } from '@drover/schemas/permissions';
import { cappedRole } from '@drover/schemas/roles';
import { watchValue } from '@drover/schemas/wire/feed';
import { Announcer } from '../replicas/announcer';
import type { Foundations } from '../services';
import type { Connection } from './connection';

/** Everyone who is connected. A socket lasts only as long as its credential and its place in the team. */
export class People {
  /** How many times sockets have been rechecked for a reason. */
  changes = 0;
  readonly #connections = new Set<Connection>();
  readonly #watchers: Announcer;
  readonly #recheckOthers: (keys: string[]) => Promise<void>;
  readonly #db: PrismaClient;
  readonly #onError: (err: unknown) => void;
  readonly #timer: NodeJS.Timeout;
  #closed = false;

  constructor({ config, db, log, replicas }: Foundations) {
    const recheckHere = () => {
      this.changes++;
      return this.#check();
    };
    this.#recheckOthers = replicas.addNews('sockets', { changed: recheckHere, missed: recheckHere });
    this.#watchers = new Announcer(replicas, 'people');
    this.#db = db;
    this.#onError = (err) => log.error({ err }, 'Could not check who is still signed in');
    this.#timer = setTimeout(async () => {
      await this.#check().catch(this.#onError);
      if (!this.#closed) this.#timer.refresh();
    }, config.heartbeatMs);
  }

  add(connection: Connection): void {
    this.#connections.add(connection);
    connection.peer.onClose(() => this.#connections.delete(connection));
    if (this.#closed) connection.peer.close();
  }

  get size(): number {
    return this.#connections.size;
  }

  socketsOf(userId: string): number {
    return [...this.#connections].filter(({ member }) => member.userId === userId).length;
  }

  /** Tells of a change to a team's members, invitations or keys, or to the teams that a user is in. */
  announce(...teamOrUserIds: string[]): void {
    this.#watchers.announce(...teamOrUserIds);
  }

  /** Yields what `read` gives, now and whenever that team or user is announced. */
  watch<T>(teamOrUserId: string, read: () => Promise<T>, signal?: AbortSignal): AsyncGenerator<T> {
    const subscribe = (changed: () => void) => this.#watchers.listen(teamOrUserId, changed);
    return watchValue({ read, subscribe }, signal);
  }

  /**
   * Call after taking anything away from anyone, or renaming a team. It runs on every replica, and also on a
   * timer, which catches expiry and what a replica was not told.
   * The socket that asked for the change is checked last, once its reply has left, so call this last.
   */
  async recheck(asker?: Connection): Promise<void> {
    this.changes++;
    await Promise.all([this.#check(asker), this.#recheckOthers(['all'])]);
    if (asker) this.recheckSoon();
  }

  recheckSoon(): void {
    setImmediate(() => this.#check().catch(this.#onError));
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    for (const { peer } of this.#connections) peer.close();
  }

  async #check(spared?: Connection): Promise<void> {
    const connections = [...this.#connections].filter((each) => each !== spared);
    if (connections.length === 0) return;
    const credentials = { in: [...new Set(connections.map(({ credential }) => credential.id))] };
    const users = { in: [...new Set(connections.map(({ member }) => member.userId))] };
    const expiresAt = { gt: new Date() };
    const [signIns, keys, members] = await Promise.all([
      this.#db.session.findMany({ where: { id: credentials, expiresAt }, select: { id: true } }),
      this.#db.apikey.findMany({
        where: { id: credentials, enabled: true, OR: [{ expiresAt: null }, { expiresAt }] },
        select: { id: true },
      }),
      this.#db.member.findMany({
        where: { userId: users },
        include: { organization: { select: { name: true } } },
      }),
    ]);
    const valid = new Set([...signIns, ...keys].map(({ id }) => id));
    const places = new Map(members.map((row) => [`${row.organizationId} ${row.userId}`, row]));

    for (const { account, credential, member, peer } of connections) {
      const place = places.get(`${member.teamId} ${member.userId}`);
      const role = place?.role as Role | undefined;
      if (place) account.team.name = place.organization.name;
      if (!valid.has(credential.id)) peer.close('SIGN_IN_REQUIRED');
      else if (!role || cappedRole(role, credential.role ?? null) !== member.role) peer.close('FORBIDDEN');
    }
  }
}
