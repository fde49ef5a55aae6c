import { DroverError, knownReason } from '@drover/schemas/errors';
import type { Message } from '@drover/schemas/session';
import type { EditorLink } from '../../editors/link';
import { type ChatReading, checked, Sent } from '../../editors/results';
import { type QueuedTurn, TurnQueue, type TurnQueueOptions } from '../chat/turn-queue';
import type { Outgoing } from '../driver';
import type { Outcome } from '../messages/typing';
import type { Mirror } from './mirror';
import type { Watcher } from './watcher';

/** How long the chat has to show a message, and then to show that the agent works on it. */
const SHOWS_WITHIN_MS = 20_000;
const STARTS_WITHIN_MS = 5000;

const DELIVERED: Outcome = { state: 'delivered' };

interface TurnsOptions extends TurnQueueOptions {
  link: EditorLink;
  watcher: Watcher;
  mirror: Mirror;
  explain(error: unknown): string;
}

/** Puts messages into an editor's chat. One that may have got there is never tried again. */
export class EditorTurns extends TurnQueue<string> {
  /** Whether the editor has a message, and has yet to show that it works on it. */
  isAboutToWork = false;

  constructor(private readonly options: TurnsOptions) {
    super(options);
  }

  protected readonly isConnected = true;

  protected async accept({ images }: Outgoing): Promise<void> {
    if (images?.length) throw new DroverError('NOT_SUPPORTED', "An editor's session does not take images.");
  }

  protected async prepare(_message: Message, text: string): Promise<string> {
    return text;
  }

  protected interrupt(): void {
    // The contract has no script for it, so the session refuses first.
  }

  protected async converse({ message }: QueuedTurn, text: string): Promise<void> {
    const { watcher, mirror } = this.options;
    let { prompts } = mirror;
    const outcome = await watcher.inTurn(async () => {
      prompts = mirror.prompts;
      const sending = await this.#send(text);
      if (sending.state !== 'failed') mirror.expectPrompt(text);
      return sending;
    });
    watcher.readSoon();
    this.isAboutToWork = outcome.state === 'delivered';
    if (outcome.state !== 'uncertain') await this.settle(message, outcome);
    if (outcome.state === 'failed') return;

    const isWorking = ({ status }: ChatReading) => status !== 'idle';
    const hasShown = await watcher.until(
      (reading) => isWorking(reading) || mirror.prompts > prompts,
      SHOWS_WITHIN_MS,
    );
    this.isAboutToWork = hasShown;
    if (outcome.state === 'uncertain') await this.settle(message, hasShown ? DELIVERED : outcome);
    // From here on the status is the editor's own word, which is still "idle" just after a message.
    const hasBegun = (reading: ChatReading) =>
      isWorking(reading) || reading.messages?.at(-1)?.role !== 'user';
    if (hasShown) await watcher.until(hasBegun, STARTS_WITHIN_MS);
    this.isAboutToWork = false;
  }

  async #send(message: string): Promise<Outcome> {
    const { link, explain } = this.options;
    const { inputSelector } = link.access;
    let hasBegun = false;
    try {
      const { input } = await link.attach();
      const isScripted = link.has('sendMessage') || !inputSelector;
      const script = isScripted
        ? await link.prepare({ name: 'sendMessage', params: { message } })
        : undefined;
      const place = script?.place ?? (await link.placeOf('readChat'));
      hasBegun = true;
      const result = script ? checked('sendMessage', Sent, await script.run()) : {};
      const { sent, ok, success, needsTypeAndSend, selector, clickCoords, error } = result;
      if (!needsTypeAndSend && (sent ?? ok ?? success)) return DELIVERED;
      const target = needsTypeAndSend ? (selector ?? clickCoords ?? inputSelector) : !error && inputSelector;
      const isRefused = needsTypeAndSend || error || (sent ?? ok ?? success) === false;
      if (script && !isRefused)
        return { state: 'uncertain', note: "The provider's script did not say whether it sent it." };
      if (!target)
        throw new DroverError(
          'MESSAGE_NOT_DELIVERED',
          `The provider's script did not send it. ${error ?? ''}`,
        );
      await input.typeAndSend(place, target, message);
      return { state: 'uncertain', note: "It was typed, but the editor's chat has not shown it." };
    } catch (error) {
      const mayHaveArrived = hasBegun && knownReason(error)?.code !== 'MESSAGE_NOT_DELIVERED';
      return { state: mayHaveArrived ? 'uncertain' : 'failed', note: explain(error) };
    }
  }
}
