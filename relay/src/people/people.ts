import type { PrismaClient } from '@drover/prisma';
import type { Log } from '../log';
import type { Connection } from './connection';

/** Everyone who is connected. A socket lasts only as long as its credential and its place in the team. */
export class People {
  readonly #connections = new Set<Connection>();
  readonly #db: PrismaClient;
  readonly #timer: NodeJS.Timeout;
  #closed = false;

  constructor({ db, log, recheckMs }: { db: PrismaClient; log: Log; recheckMs: number }) {
    this.#db = db;
    this.#timer = setTimeout(async () => {
      await this.recheck().catch((err) => log.error({ err }, 'Could not check who is still signed in'));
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

  /** Call after taking anything away from anyone. It also runs on a timer, which catches expiry. */
  async recheck(): Promise<void> {
    const connections = [...this.#connections];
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
    const roles = new Map(members.map((row) => [`${row.organizationId} ${row.userId}`, row.role]));

    for (const { credential, member, peer } of connections) {
      if (!valid.has(credential.id)) peer.close('SIGN_IN_REQUIRED');
      else if (roles.get(`${member.teamId} ${member.userId}`) !== member.role) peer.close('FORBIDDEN');
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    for (const { peer } of this.#connections) peer.close();
  }
}
