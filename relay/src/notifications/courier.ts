import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NotificationTargetRow } from '@drover/prisma';
import { backoffMs } from '@drover/schemas/backoff';
import type { Delivery, WebhookFormat } from '@drover/schemas/notifications';
import type { VapidKeys } from 'web-push';
import type { Config } from '../config';
import type { Log } from '../log';
import { Lanes } from './lanes';
import type { Notice } from './notice';
import { type Outcome, post } from './post';
import { pushRequest } from './push';
import type { NotificationStore } from './store';
import { webhookRequest } from './webhooks';

const WAITING = { each: 50, total: 5000 };
const ATTEMPTS = 6;
const RETRY = { firstMs: 1000, maxMs: 60_000 };

interface CourierOptions {
  config: Config;
  log: Log;
  store: NotificationStore;
  pushKeys: VapidKeys;
}

export interface Errand {
  /** Asked before each attempt, since much can change while a notice waits. */
  isWanted(): Promise<boolean>;
  /** Makes it this attempt's alone, or gives nothing if it is another's. Until it is given back, it counts as sent. */
  take(): Promise<{ giveBack(): Promise<void> } | undefined>;
}

/** Takes notices to devices and webhooks, each in order, and notes how that went. */
export class Courier {
  readonly #lanes: Lanes;
  readonly #closing = new AbortController();

  constructor(private readonly options: CourierOptions) {
    setMaxListeners(0, this.#closing.signal);
    this.#lanes = new Lanes(WAITING, (err) => options.log.error({ err }, 'Could not send a notification'));
  }

  async enqueue(target: NotificationTargetRow, notice: Notice, errand: Errand): Promise<void> {
    if (this.#lanes.add(target.id, () => this.#deliver(target, notice, errand))) return;
    const message = 'Too many notifications were waiting, so one was dropped.';
    await this.options.store.noteDelivery(target, {
      at: Date.now(),
      problem: { code: 'LIMIT_EXCEEDED', message },
    });
  }

  /** One attempt, ahead of whatever waits. */
  async sendNow(target: NotificationTargetRow, notice: Notice): Promise<Delivery> {
    const { problem } = await this.#attempt(target, notice);
    return { at: Date.now(), problem };
  }

  drained(): Promise<void> {
    return this.#lanes.drained();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#lanes.drained();
  }

  async #deliver(target: NotificationTargetRow, notice: Notice, errand: Errand): Promise<void> {
    const { signal } = this.#closing;
    for (let attempt = 1; !signal.aborted && (await errand.isWanted()); attempt++) {
      let taking: ReturnType<Errand['take']> | undefined;
      const { retryAfterMs } = await this.#attempt(target, notice, () => {
        taking = errand.take();
        return taking.then(Boolean);
      });
      const taken = await taking;
      if (retryAfterMs === undefined || attempt === ATTEMPTS) {
        if (taking) return;
        break;
      }
      await taken?.giveBack();
      const wait = Math.min(RETRY.maxMs, Math.max(retryAfterMs, backoffMs(attempt - 1, RETRY)));
      await sleep(wait, undefined, { signal }).catch(() => {});
    }
    // It was given up, so no other relay should send it.
    if (!signal.aborted) await errand.take();
  }

  async #attempt(
    row: NotificationTargetRow,
    notice: Notice,
    maySend?: () => Promise<boolean>,
  ): Promise<Outcome> {
    const { config, log, store, pushKeys } = this.options;
    const target = { ...row, relayUrl: config.publicUrl ?? row.relayUrl };
    const isDevice = target.format === 'push';
    const request = isDevice
      ? pushRequest(target, notice, pushKeys)
      : webhookRequest({ ...target, format: target.format as WebhookFormat }, notice);
    const { signal } = this.#closing;
    const outcome = await post(target.address, request, {
      allowPrivate: config.allowPrivateDestinations,
      signal,
      maySend,
    });
    if (signal.aborted || outcome.isWithheld) return outcome;

    const { status, problem, detail } = outcome;
    if (problem) log.info({ targetId: target.id, problem, detail }, 'A notification was not delivered');
    if (isDevice && (status === 404 || status === 410)) {
      await store.remove(target);
      const message =
        'The browser has given this subscription up, so the device was removed. Turn it on again there.';
      return { problem: { code: 'DELIVERY_FAILED', message } };
    }
    // Failing to note it must not cost the retry.
    await store
      .noteDelivery(target, { at: Date.now(), problem })
      .catch((err) => log.warn({ err, targetId: target.id }, 'Could not store how a notification went'));
    return outcome;
  }
}
