import { setMaxListeners } from 'node:events';
import { ownerIdOf, ownsSession } from '@drover/schemas/driving';
import { DAY_MS } from '@drover/schemas/duration';
import { Budget } from '../budget';
import type { Machine } from '../fleet/machine';
import type { Foundations } from '../services';
import { openClaims } from './claims';
import { Courier } from './courier';
import { Lanes } from './lanes';
import { eventIdOf, noticeOf } from './notice';
import { Onlookers } from './onlookers';
import { persisting } from './persisting';
import { loadPushKeys } from './push';
import { NotificationStore, type Recipient } from './store';
import { type Occurrence, Watcher } from './watcher';

/** Older events are not announced, so a claim that has expired cannot be made again. */
const NEWS_MS = DAY_MS;
const CLAIMS_KEPT_MS = 7 * DAY_MS;

const TESTS_A_MINUTE = 20;
const MACHINE_EVENTS = { burst: 200, perSecond: 1 };
const WAITING_EVENTS = { each: MACHINE_EVENTS.burst, total: 5000 };

export type Notifications = Awaited<ReturnType<typeof openNotifications>>;

/** Tells each person, once, of the events that they chose. */
export async function openNotifications({ config, db, fleet, log, newLimiter, replicas }: Foundations) {
  const store = new NotificationStore(db, replicas);
  const claims = openClaims(db, store);
  const onlookers = new Onlookers(replicas);
  const pushKeys = await loadPushKeys(db);
  const courier = new Courier({ config, log, store, pushKeys });
  const lanes = new Lanes(WAITING_EVENTS, (err) => log.error({ err }, 'Could not announce an event'));
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const budgets = new WeakMap<Machine, Budget>();
  let draining = false;

  function wants(recipient: Recipient, occurrence: Occurrence): boolean {
    const { machine, session, event } = occurrence;
    const { userId, preferences } = recipient;
    return (
      preferences[event.type] &&
      (preferences.sessions === 'all' || ownsSession(userId, session, machine)) &&
      machine.isVisibleTo(recipient) &&
      !onlookers.has({ userId, machineId: machine.id, sessionId: session.id })
    );
  }

  async function isStillWanted(
    occurrence: Occurrence,
    earlier: Recipient,
    targetId: string,
  ): Promise<boolean> {
    const [recipient] = await persisting(() => store.recipients(earlier), closing.signal);
    if (!recipient?.targets.some(({ id }) => id === targetId)) return false;
    return watcher.stands(occurrence) && wants(recipient, occurrence);
  }

  /** Claims the event, and gives those who have not had their chance to hear of it. */
  async function claim(occurrence: Occurrence): Promise<Recipient[]> {
    const { teamId } = occurrence.machine;
    const userId = ownerIdOf(occurrence.session, occurrence.machine);
    const eventId = eventIdOf(occurrence);
    // A dialog is also claimed for each owner that its session has while it waits.
    const ids = occurrence.event.type === 'needsYou' ? [eventId, `${eventId} ${userId}`] : [eventId];
    // The claim comes last, so that nothing can fail after it.
    const everyone = await claims.recipientsIn(teamId);
    const count = await claims.take(ids);
    if (count === ids.length) return everyone;
    if (count === 0) return [];
    return everyone.filter((each) => each.userId === userId && each.preferences.sessions === 'own');
  }

  async function announce(occurrence: Occurrence): Promise<void> {
    for (const recipient of await persisting(() => claim(occurrence), closing.signal)) {
      if (!wants(recipient, occurrence)) continue;
      const notice = noticeOf(occurrence, recipient.preferences);
      for (const target of recipient.targets) {
        await courier.enqueue(target, notice, () => isStillWanted(occurrence, recipient, target.id));
      }
    }
  }

  function report(occurrence: Occurrence): void {
    const { machine, event } = occurrence;
    if (draining || Date.now() - event.at > NEWS_MS) return;
    const budget = budgets.get(machine) ?? new Budget(MACHINE_EVENTS);
    budgets.set(machine, budget);
    if (budget.take(1) && lanes.add(machine.id, () => announce(occurrence))) return;
    log.warn({ machineId: machine.id }, 'Too many events, so one was not announced');
  }

  const watcher = new Watcher({ fleet, machines: fleet.all(), delayMs: config.notifyDelayMs, report });

  return {
    store,
    onlookers,
    courier,
    pushKey: pushKeys.publicKey,
    tests: newLimiter('tests', { points: TESTS_A_MINUTE, duration: 60 }),

    async expire(now: number): Promise<void> {
      await db.notificationClaim.deleteMany({ where: { claimedAt: { lt: new Date(now - CLAIMS_KEPT_MS) } } });
    },

    /** Resolves once what is queued has gone. Later events stay unclaimed, for the relay that the machine dials next. */
    async drain(): Promise<void> {
      draining = true;
      await lanes.drained();
      await courier.drained();
    },

    async close(): Promise<void> {
      watcher.close();
      closing.abort();
      await lanes.drained();
      await courier.close();
    },
  };
}
