import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PtySession } from '../../../agent/src/spec/testing/pty-session';
import type { DialogReading, Reading, Spec } from '../../../agent/src/spec/types';
import type { AgentHome } from './home';
import type { MockModel } from './mock-model';
import type { Profile } from './profile';
import { SCRIPT } from './script';

/** Long enough that a recording has samples which count between one marker and the next. */
const DWELL_MS = 3500;
const SUBMIT_GAP_MS = 400;
/** Shorter than the time before a marker that is not scored. */
const SILENCE_MS = 900;

export interface Scenario {
  name: string;
  /** False for an agent that has no such screen. */
  appliesTo?(profile: Profile): boolean;
  /** Whether its recording is kept beside the provider. */
  shipped?: boolean;
  cols?: number;
  /** Leaves the CLI's OSC queries unanswered, such as for colours or for status reports. */
  unanswered?: boolean;
  home?: Pick<AgentHome, 'trusted' | 'signedIn'>;
  /** JSON files for the working folder, such as settings, by their path in it. */
  project?: Record<string, object>;
  play(stage: Stage): Promise<void>;
}

/**
 * The steps of a scenario. Each marks the truth, which comes from the keys pressed, the mock model's
 * requests and its words reaching the screen, and only then holds the spec's reading to it.
 */
export class Stage {
  constructor(
    readonly profile: Profile,
    readonly spec: Spec,
    readonly session: PtySession,
    readonly mock: MockModel,
    readonly workDir: string,
  ) {}

  dwell(): Promise<void> {
    return sleep(DWELL_MS);
  }

  has(file: string): boolean {
    return existsSync(join(this.workDir, file));
  }

  untilShown(shown: RegExp | string): Promise<void> {
    return this.session.until(String(shown), () => {
      const screen = this.session.screen.replace(/\s+/g, ' ');
      return typeof shown === 'string' ? screen.includes(shown) : shown.test(screen);
    });
  }

  untilSilent(): Promise<void> {
    const [{ session }, from] = [this, performance.now()];
    return session.until(
      'silence',
      () => performance.now() - Math.max(from, session.lastOutputAt) > SILENCE_MS,
    );
  }

  async expectStatus(status: Reading['status'], shown?: RegExp | string): Promise<void> {
    const { session } = this;
    if (shown) await this.untilShown(shown);
    if (status === 'idle' && this.profile.animatesWhileBusy) await this.untilSilent();
    session.mark(status);
    await session.until(status, () => session.tracker.reading.status === status);
    if (status === 'generating') return;
    await this.dwell();
    assert.equal(session.tracker.refresh().status, status);
  }

  expectReady(): Promise<void> {
    return this.expectStatus('idle', this.profile.shows.ready);
  }

  async expectDialog(kind: DialogReading['kind'], shown: RegExp): Promise<DialogReading> {
    await this.expectStatus('approval', shown);
    const { dialog } = this.session.tracker.refresh();
    assert.equal(dialog?.kind, kind);
    return dialog;
  }

  async paste(text: string): Promise<void> {
    const { session } = this;
    const before = session.screen;
    session.write(`\x1b[200~${text}\x1b[201~`);
    // A busy program reads the paste late, and takes an Enter right behind it for a newline.
    await session.until('the text to show', () => session.screen !== before);
    await sleep(SUBMIT_GAP_MS);
  }

  /** Pastes the text and submits it. */
  async type(text: string): Promise<void> {
    await this.paste(text);
    this.session.write(this.spec.send_message.submit_key);
  }

  /** Starts a turn. */
  async send(prompt: string): Promise<void> {
    const before = this.mock.requests.length;
    await this.type(prompt);
    await this.session.until('a request to the model', () => this.mock.requests.length > before);
    await this.expectStatus('generating');
  }

  answer(label: RegExp): Promise<void> {
    const { tracker } = this.session;
    const option = tracker.refresh().dialog?.options.find((candidate) => label.test(candidate.label));
    assert(option, `No option matches ${label}.`);
    return this.session.press(tracker.keysToAnswer(option.id));
  }

  /** Sends a prompt that the mock model answers with a tool call. */
  async ask(prompt: string): Promise<DialogReading> {
    await this.send(prompt);
    return this.expectDialog('permission', this.profile.shows.permission);
  }

  /** Approves the open dialog, and waits for the turn's last words. */
  async approve(lastWords = 'Done.'): Promise<void> {
    await this.answer(this.profile.options.approve);
    await this.expectStatus('generating');
    await this.expectStatus('idle', lastWords);
  }

  async approveFile(): Promise<void> {
    const { prompt, command, file, answer } = SCRIPT.createFile;
    assert.equal((await this.ask(prompt)).excerpt, command);
    assert(!this.has(file));
    await this.approve(answer);
    assert(this.has(file));
  }

  async denyFile(): Promise<void> {
    const { prompt, command, file, answer } = SCRIPT.unwantedFile;
    const { options, goesOnAfterDenial } = this.profile;
    assert.equal((await this.ask(prompt)).excerpt, command);
    await this.answer(options.deny);
    if (goesOnAfterDenial) await this.expectStatus('generating');
    else if (this.profile.animatesWhileBusy) this.session.mark('generating');
    await this.expectStatus('idle', goesOnAfterDenial ? answer : undefined);
    assert(!this.has(file));
  }

  async drawLookalike(): Promise<void> {
    const [prompt, lastWords] = ['Please draw a dialog', 'So it looks.'];
    this.mock.onPrompt(prompt, {}, ['```', ...this.profile.lookalike, '```', lastWords].join('\n'));
    await this.send(prompt);
    await this.expectStatus('idle', lastWords);
  }

  async interruptTurn(): Promise<void> {
    await this.send(SCRIPT.slow.prompt);
    await this.dwell();
    await this.session.press(this.spec.interrupt_keys ?? []);
    await this.expectStatus('idle');
    assert(!this.session.screen.includes(SCRIPT.slow.lastWord));
  }
}
