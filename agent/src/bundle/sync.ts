import { isDeepStrictEqual } from 'node:util';
import { backoffMs } from '@drover/schemas/backoff';
import { BUNDLE_PATH, MAX_BUNDLE_BYTES, NOTHING_NEWER, ProviderBundle } from '@drover/schemas/bundle';
import { DroverError, knownReason } from '@drover/schemas/errors';
import { clip } from '@drover/schemas/text';
import type { Peer } from '@drover/schemas/wire/peer';
import type { Services } from '../daemon/services';
import { askRelay, RELAY_TIMEOUT_MS, readReply, refusal } from '../link/dial';
import type { Enrolment } from '../link/enrolment';
import { digestOf, readStamp } from '../providers/upstream';
import { installFromRelay } from './install';

const RETRY = { firstMs: 5000, maxMs: 15 * 60_000 };

type Relay = Pick<Enrolment, 'relayUrl' | 'credential'>;
type Needs = Pick<Services, 'home' | 'log' | 'config' | 'providers' | 'outbox'>;

async function download({ relayUrl, credential }: Relay, have?: string): Promise<ProviderBundle | undefined> {
  const response = await askRelay(
    { relayUrl },
    BUNDLE_PATH + (have ? `?have=${encodeURIComponent(have)}` : ''),
    {
      headers: { authorization: `Bearer ${credential}` },
      timeoutMs: 4 * RELAY_TIMEOUT_MS,
    },
  );
  const reply = await readReply(response, MAX_BUNDLE_BYTES);
  if (reply === undefined) throw DroverError.from(refusal(relayUrl, response.statusCode, reply));
  if (isDeepStrictEqual(reply, NOTHING_NEWER)) return undefined;
  const bundle = ProviderBundle.safeParse(reply);
  if (bundle.success) return bundle.data;
  throw new DroverError(
    'NOT_SUPPORTED',
    'This agent cannot read the format that the relay has them in. Upgrade it.',
  );
}

/** Keeps the built-in providers as new as the relay's, unless the machine is pinned or does without them. */
export class BundleSync {
  #turn: Promise<void> = Promise.resolve();
  /** Of `.upstream`, as this daemon's last sync left it. */
  #syncedDigest: string | undefined;

  constructor(private readonly needs: Needs) {}

  /** Syncs now, and again if the config comes to allow it, for as long as this link to the relay lasts. */
  follow(relay: Relay, link: Pick<Peer, 'closed' | 'onClose'>): void {
    let retry: NodeJS.Timeout | undefined;
    const attempt = async (count: number) => {
      if (link.closed.aborted) return;
      try {
        await this.#sync(relay);
      } catch (error) {
        this.needs.log.warn(`The built-in providers were not synced. ${(error as Error).message}`);
        if (knownReason(error)?.code !== 'NOT_SUPPORTED')
          retry = setTimeout(start, backoffMs(count, RETRY), count + 1).unref();
      }
    };
    const start = (count = 0) => {
      clearTimeout(retry);
      this.#turn = this.#turn.then(() => attempt(count));
    };

    let wasAllowed = false;
    const reconsider = () => {
      if (this.#isAllowed && !wasAllowed) start();
      wasAllowed = this.#isAllowed;
    };
    link.onClose(this.needs.providers.onChange(reconsider));
    reconsider();
  }

  /** Resolves when the syncs that have been asked for are over. */
  settled(): Promise<void> {
    return this.#turn;
  }

  get #isAllowed(): boolean {
    const { providerSourceMode, policy } = this.needs.config.current;
    return providerSourceMode === 'normal' && !policy.pinUpstream;
  }

  /** The version that need not be fetched again. A relay's is, if it has been edited or another daemon synced it. */
  get #settledVersion(): string | undefined {
    const { home } = this.needs;
    const stamp = readStamp(home);
    return stamp?.from !== 'relay' || digestOf(home.upstream) === this.#syncedDigest
      ? stamp?.bundleVersion
      : undefined;
  }

  async #sync(relay: Relay): Promise<void> {
    const { home, log, providers, outbox } = this.needs;
    const bundle = this.#isAllowed && (await download(relay, this.#settledVersion));
    const installed = bundle && this.#isAllowed && (await installFromRelay(home, bundle));
    if (bundle && this.#isAllowed && bundle.version === readStamp(home)?.bundleVersion)
      this.#syncedDigest = digestOf(home.upstream);
    if (!installed) return;
    const skipped = installed.skipped.join(', ');
    if (skipped)
      log.warn(`⚠ This agent cannot read the newest ${skipped}, and keeps what it had. Upgrade it.`);
    await outbox.audit('providers.sync', { version: bundle.version, skipped: clip(skipped, 256) });
    await providers.reload();
  }
}
