import { setMaxListeners } from 'node:events';
import { ownerIdOf, ownsSession } from '@drover/schemas/driving';
import { newId } from '@drover/schemas/ids';
import { Budget } from '../budget';
import type { Machine } from '../fleet/machine';
import type { Foundations } from '../services';
import { NEWS_MS, openClaims } from './claims';
import { Courier, type Errand } from './courier';
import { Lanes } from './lanes';
import { eventIdOf, noticeOf, tagOf } from './notice';
import { Onlookers } from './onlookers';
import { persisting } from './persisting';
import { loadPushKeys } from './push';
import { NotificationStore, type Recipient } from './store';
import { type Occurrence, Watcher } from './watcher';

const TESTS_A_MINUTE = 20;
const MACHINE_EVENTS = { burst: 200, perSecond: 1 };
const WAITING_EVENTS = { each: MACHINE_EVENTS.burst, total: 5000 };

export type Notifications = Awaited<ReturnType<typeof openNotifications>>;

/** Tells each person, once, of the events that they chose. */
export async function openNotifications({ config, db, fleet, log, newLimiter, replicas }: Foundations) {
  const store = new NotificationStore(db, replicas);
  const claims = openClaims({ db, fleet }, store);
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

  function errandFor(occurrence: Occurrence, earlier: Recipient, targetId: string): Errand {
    const { signal } = closing;
    return {
      async isWanted() {
        const [recipient] = await persisting(() => store.recipients(earlier), signal);
        if (!recipient?.targets.some(({ id }) => id === targetId)) return false;
        return watcher.stands(occurrence) && wants(recipient, occurrence);
      },
      async take() {
        const attempt = { eventId: eventIdOf(occurrence), targetId, attemptId: newId() };
        if (!(await persisting(() => claims.take(attempt), signal))) return undefined;
        return { giveBack: () => persisting(() => claims.giveBack(attempt), signal) };
      },
    };
  }

  /** Claims the event, and gives each person with those of their targets that are still owed it. */
  async function claim(occurrence: Occurrence): Promise<Recipient[]> {
    const { machine, session, event } = occurrence;
    const eventId = eventIdOf(occurrence);
    const everyone = await claims.recipientsIn(machine.teamId);
    const claimFor = (id: string, people: Recipient[]) => ({
      id,
      targetIds: people.flatMap((each) => (wants(each, occurrence) ? each.targets : [])).map(({ id }) => id),
    });
    // A dialog is also claimed for each owner that its session has while it waits.
    const ownerId = ownerIdOf(session, machine);
    const owner = everyone.filter((each) => each.userId === ownerId && each.preferences.sessions === 'own');
    const forOwner = event.type === 'needsYou' ? [claimFor(`${eventId} ${ownerId}`, owner)] : [];
    const owed = await claims.claim({
      eventId,
      session: tagOf(occurrence),
      happenedAt: event.at,
      claims: [claimFor(eventId, everyone), ...forOwner],
    });
    return everyone.map((each) => ({ ...each, targets: each.targets.filter(({ id }) => owed.includes(id)) }));
  }

  async function announce(occurrence: Occurrence, reportedAt: number): Promise<void> {
    for (const recipient of await persisting(() => claim(occurrence), closing.signal, reportedAt)) {
      if (recipient.targets.length === 0) continue;
      const notice = noticeOf(occurrence, recipient.preferences);
      for (const target of recipient.targets) {
        await courier.enqueue(target, notice, errandFor(occurrence, recipient, target.id));
      }
    }
  }

  function report(occurrence: Occurrence): void {
    const { machine, event } = occurrence;
    const now = Date.now();
    if (draining || now - event.at > NEWS_MS) return;
    const budget = budgets.get(machine) ?? new Budget(MACHINE_EVENTS);
    budgets.set(machine, budget);
    if (budget.take(1) && lanes.add(machine.id, () => announce(occurrence, now))) return;
    log.warn({ machineId: machine.id }, 'Too many events, so one was not announced');
  }

  const watcher = new Watcher({ fleet, machines: fleet.all(), delayMs: config.notifyDelayMs, report });

  return {
    store,
    onlookers,
    courier,
    pushKey: pushKeys.publicKey,
    tests: newLimiter('tests', { points: TESTS_A_MINUTE, duration: 60 }),
    expire: claims.expire,

    /** Resolves once what is queued has gone. Later events stay unclaimed, for the relay that the machine dials next. */
    async drain(): Promise<void> {
      draining = true;
      await lanes.drained();
      await courier.drained();
    },

    async close(): Promise<void> {
      watcher.close();
      closing.abort();
      // The courier stops in the same moment, or it would take what waits for no longer wanted.
      await Promise.all([courier.close(), lanes.drained()]);
    },
  };
}
