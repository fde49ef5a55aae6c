import { EventEmitter } from 'node:events';
import type { PrismaClient } from '@drover/prisma';
import type { Role } from '@drover/schemas/permissions';
import { cappedRole } from '@drover/schemas/roles';
import { watchValue } from '@drover/schemas/wire/feed';
import type { Log } from '../log';
import type { Connection } from './connection';

/** Everyone who is connected. A socket lasts only as long as its credential and its place in the team. */
export class People {
  /** How many times sockets have been rechecked for a reason. */
  changes = 0;
  readonly #connections = new Set<Connection>();
  readonly #watchers = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  readonly #db: PrismaClient;
  readonly #onError: (err: unknown) => void;
  readonly #timer: NodeJS.Timeout;
  #closed = false;

  constructor({ db, log, recheckMs }: { db: PrismaClient; log: Log; recheckMs: number }) {
    this.#db = db;
    this.#onError = (err) => log.error({ err }, 'Could not check who is still signed in');
    this.#timer = setTimeout(async () => {
      await this.#check().catch(this.#onError);
      if (!this.#closed) this.#timer.refresh();
    }, recheckMs);
  }

  add(connection: Connection): void {
    this.#connections.add(connection);
    connection.peer.onClose(() => this.#connections.delete(connection));
    if (this.#closed) connection.peer.close();
  }

  socketsOf(userId: string): number {
    return [...this.#connections].filter(({ member }) => member.userId === userId).length;
  }

  renameTeam(teamId: string, name: string): void {
    for (const { account } of this.#connections) if (account.team.id === teamId) account.team.name = name;
  }

  /** Tells of a change to a team's members, invitations or keys, or to the teams that a user is in. */
  announce(...teamOrUserIds: string[]): void {
    for (const id of teamOrUserIds) this.#watchers.emit(id);
  }

  /** Yields what `read` gives, now and whenever that team or user is announced. */
  watch<T>(teamOrUserId: string, read: () => Promise<T>, signal?: AbortSignal): AsyncGenerator<T> {
    const subscribe = (changed: () => void) => {
      this.#watchers.on(teamOrUserId, changed);
      return () => this.#watchers.off(teamOrUserId, changed);
    };
    return watchValue({ read, subscribe }, signal);
  }

  /**
   * Call after taking anything away from anyone. It also runs on a timer, which catches expiry.
   * The socket that asked for the change is checked last, once its reply has left, so call this last.
   */
  async recheck(asker?: Connection): Promise<void> {
    this.changes++;
    await this.#check(asker);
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
      this.#db.member.findMany({ where: { userId: users } }),
    ]);
    const valid = new Set([...signIns, ...keys].map(({ id }) => id));
    const roles = new Map(members.map((row) => [`${row.organizationId} ${row.userId}`, row.role as Role]));

    for (const { credential, member, peer } of connections) {
      const role = roles.get(`${member.teamId} ${member.userId}`);
      if (!valid.has(credential.id)) peer.close('SIGN_IN_REQUIRED');
      else if (!role || cappedRole(role, credential.role ?? null) !== member.role) peer.close('FORBIDDEN');
    }
  }
}
