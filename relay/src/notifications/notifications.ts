import type { PrismaClient } from '@drover/prisma';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Budget } from '../budget';
import type { Config } from '../config';
import type { Fleet } from '../fleet/fleet';
import type { Machine } from '../fleet/machine';
import type { Log } from '../log';
import { Courier } from './courier';
import { Lanes } from './lanes';
import { eventIdOf, noticeOf } from './notice';
import { Onlookers } from './onlookers';
import { loadPushKeys } from './push';
import { NotificationStore, type Recipient } from './store';
import { type Occurrence, Watcher } from './watcher';

const DAY_MS = 24 * 60 * 60_000;
/** Older events are not announced, so a claim that has expired cannot be made again. */
const NEWS_MS = DAY_MS;
const CLAIMS_KEPT_MS = 7 * DAY_MS;

const TESTS_A_MINUTE = 20;
const MACHINE_EVENTS = { burst: 200, perSecond: 1 };
const WAITING_EVENTS = { each: MACHINE_EVENTS.burst, total: 5000 };

export type Notifications = Awaited<ReturnType<typeof openNotifications>>;

interface Needs {
  config: Config;
  db: PrismaClient;
  fleet: Fleet;
  log: Log;
}

/** Tells each person, once, of the events that they chose. */
export async function openNotifications({ config, db, fleet, log }: Needs) {
  const store = new NotificationStore(db);
  const onlookers = new Onlookers();
  const pushKeys = await loadPushKeys(db);
  const courier = new Courier({ config, log, store, pushKeys });
  const lanes = new Lanes(WAITING_EVENTS, (err) => log.error({ err }, 'Could not announce an event'));
  const budgets = new WeakMap<Machine, Budget>();

  function wants(recipient: Recipient, { machine, session, event }: Occurrence): boolean {
    const { userId, preferences } = recipient;
    const ownerId = session.owner.kind === 'user' ? session.owner.id : machine.ownerId;
    return (
      preferences[event.type] &&
      (preferences.sessions === 'all' || ownerId === userId) &&
      machine.isVisibleTo(recipient) &&
      !onlookers.has({ userId, machineId: machine.id, sessionId: session.id })
    );
  }

  async function isStillWanted(
    occurrence: Occurrence,
    earlier: Recipient,
    targetId: string,
  ): Promise<boolean> {
    const [recipient] = await store.recipients(earlier);
    if (!recipient?.targets.some(({ id }) => id === targetId)) return false;
    return watcher.stands(occurrence) && wants(recipient, occurrence);
  }

  async function announce(occurrence: Occurrence): Promise<void> {
    const claim = { data: { eventId: eventIdOf(occurrence) }, skipDuplicates: true };
    if ((await db.notificationClaim.createMany(claim)).count === 0) return;
    for (const recipient of await store.recipients({ teamId: occurrence.machine.teamId })) {
      if (!wants(recipient, occurrence)) continue;
      const notice = noticeOf(occurrence, recipient.preferences);
      for (const target of recipient.targets) {
        await courier.enqueue(target, notice, () => isStillWanted(occurrence, recipient, target.id));
      }
    }
  }

  function report(occurrence: Occurrence): void {
    const { machine, event } = occurrence;
    if (Date.now() - event.at > NEWS_MS) return;
    const budget = budgets.get(machine) ?? new Budget(MACHINE_EVENTS);
    budgets.set(machine, budget);
    if (budget.take(1) && lanes.add(machine.id, () => announce(occurrence))) return;
    log.warn({ machineId: machine.id }, 'Too many events, so one was not announced');
  }

  const stored = await db.machine.findMany({ where: { revokedAt: null }, select: { id: true } });
  const machines = stored.flatMap(({ id }) => fleet.get(id) ?? []);
  const watcher = new Watcher({ fleet, machines, delayMs: config.notifyDelayMs, report });

  return {
    store,
    onlookers,
    courier,
    pushKey: pushKeys.publicKey,
    tests: new RateLimiterMemory({ points: TESTS_A_MINUTE, duration: 60 }),

    async expire(now: number): Promise<void> {
      await db.notificationClaim.deleteMany({ where: { claimedAt: { lt: new Date(now - CLAIMS_KEPT_MS) } } });
    },

    async close(): Promise<void> {
      watcher.close();
      await lanes.drained();
      await courier.close();
    },
  };
}
