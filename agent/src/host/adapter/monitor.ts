import { createHash } from 'node:crypto';
import type { Capabilities } from '@drover/schemas/adapter';
import { type Reason, reasonOf } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { AdapterProcess } from '../../adapters/process';
import type { UsageReport } from '../../adapters/protocol';
import type { Redactor } from '../../adapters/redactor';
import { GAP, type UsageJournal } from '../../usage/journal';

const READ_EVERY_MS = 1000;
/** Each takes the time limit of `state()`. */
const SILENT_READS_ALLOWED = 6;
const REPORTS_REMEMBERED = 10_000;

const SILENT: Reason = { code: 'PROVIDER_RUNTIME_INVALID', message: 'The adapter is not responding.' };
const DEAD: Reason = { ...SILENT, message: 'The adapter did not respond for a minute, and was stopped.' };

interface MonitorOptions {
  process: AdapterProcess;
  redactor: Redactor;
  capabilities: Capabilities;
  journal: UsageJournal;
  onChange(): void;
  onRemark(text: string): void;
  onSaveError(error: unknown): void;
  onDead(reason: Reason): void;
}

/** An id is the adapter's own text, and may be anything. */
const digestOf = (text: string) => createHash('sha256').update(text).digest('base64url');

/** Keeps asking a running adapter for its state, health and usage. */
export class Monitor {
  state: 'idle' | 'working' | 'unknown' | 'silent' = 'unknown';
  trouble: Reason | undefined;
  readonly #recorded = new Map<string, string>();
  #reading: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #silentReads = 0;
  #usageFault: string | undefined;
  #isStopped = false;

  constructor(private readonly options: MonitorOptions) {}

  /** Resolves once all three have been read afresh. They are then read again and again. */
  read(): Promise<void> {
    clearTimeout(this.#timer);
    this.#reading = this.#reading.then(async () => {
      if (this.#isStopped) return;
      await Promise.all([this.#readState(), this.#readUsage()]);
      clearTimeout(this.#timer);
      if (!this.#isStopped) this.#timer = setTimeout(() => this.read(), READ_EVERY_MS);
    });
    return this.#reading;
  }

  /** Takes the last of the usage, if the adapter still answers. */
  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#isStopped = true;
    if (this.options.process.isResponsive) await this.#readUsage();
  }

  async #readState(): Promise<void> {
    const { process, onChange, onDead } = this.options;
    const before = JSON.stringify([this.state, this.trouble]);
    try {
      [this.state, this.trouble] = await Promise.all([process.call('state'), this.#readHealth()]);
      this.#silentReads = 0;
    } catch (error) {
      const reason = reasonOf(error);
      const isSilent = reason.code === 'TIMEOUT';
      [this.state, this.trouble] = isSilent ? ['silent', SILENT] : ['unknown', reason];
      if (isSilent && ++this.#silentReads >= SILENT_READS_ALLOWED) onDead(DEAD);
    }
    if (JSON.stringify([this.state, this.trouble]) !== before) onChange();
  }

  async #readHealth(): Promise<Reason | undefined> {
    const { process, capabilities, redactor } = this.options;
    if (capabilities.health === 'unsupported') return undefined;
    return process
      .call('health')
      .then(({ healthy, message = 'The adapter reports that it is unhealthy.' }) => {
        return healthy ? undefined : { code: 'PROVIDER_UNHEALTHY', message: redactor.message(message) };
      }, reasonOf);
  }

  async #readUsage(): Promise<void> {
    const { process, capabilities, journal, onRemark, onSaveError } = this.options;
    if (capabilities.usage === 'unsupported') return;
    try {
      const reports = await process.call('usage');
      // Of two with one id, the later stands.
      const latest = new Map(reports.map((each) => [each.id, each]));
      await Promise.all(Array.from(latest.values(), (report) => this.#record(report)));
    } catch (error) {
      const { message } = reasonOf(error);
      if (this.#usageFault === undefined && process.isResponsive) {
        this.#usageFault = message;
        onRemark(`Some usage may be missing. ${message}`);
        await journal.append({ id: GAP, at: Date.now(), figures: {} }).catch(onSaveError);
      }
    }
  }

  async #record(report: UsageReport): Promise<void> {
    const { journal, redactor, onSaveError } = this.options;
    const json = JSON.stringify(report);
    if (this.#recorded.get(report.id) === json) return;
    const { id, series, model, ...figures } = report;
    try {
      await journal.append({
        id: digestOf(id),
        at: Date.now(),
        series: series && digestOf(series),
        model: model && redactor.message(model, LIMITS.titleLength),
        figures,
      });
    } catch (error) {
      return onSaveError(error);
    }
    this.#recorded.set(id, json);
    if (this.#recorded.size > REPORTS_REMEMBERED)
      this.#recorded.delete(this.#recorded.keys().next().value as string);
  }
}
