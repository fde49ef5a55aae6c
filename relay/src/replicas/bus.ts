import { newId } from '@drover/schemas/ids';
import type { Msg, NatsConnection } from '@nats-io/transport-node';
import { Pipe } from './pipe';

/** Far below a server's default limit, so that one packet holds up little else. */
const MAX_PACKET_BYTES = 64 * 1024;
const MAX_PIPES = 1024;

export interface BusOptions {
  /** Begins every subject. Only replicas with the same one meet. */
  prefix: string;
  beatMs: number;
  /** There is one to each replica. When it closes, the next beat of that replica brings another. */
  dialled(pipe: Pipe): void;
  accepted(pipe: Pipe): void;
}

/**
 * Finds the other replicas and carries pipes to them, for as long as one connection to NATS lasts.
 *
 *   PREFIX.hello           a replica's id, at each beat
 *   PREFIX.ID.open         asks that replica for a pipe
 *   PREFIX.ID.in.PIPE      packets for the end that it accepted
 *   PREFIX.ID.out.PIPE     packets for the end that it dialled
 *
 * A packet's reply subject is its sender's end. NATS answers there with an empty message if nobody listens,
 * so the next packet to a replica that was killed closes the pipe.
 */
export class Bus {
  readonly #id = newId();
  /** By the subject of this end. */
  readonly #pipes = new Map<string, Pipe>();
  readonly #dialled = new Set<string>();

  constructor(
    private readonly nats: NatsConnection,
    private readonly options: BusOptions,
  ) {
    const on = (subject: string, hear: (message: Msg) => void) =>
      nats.subscribe(`${options.prefix}.${subject}`, {
        // A refused subscription would otherwise leave this replica deaf.
        callback: (error, message) => (error ? void nats.close() : hear(message)),
      });
    on(`${this.#id}.*.*`, (message) => this.#receive(message));
    on(`${this.#id}.open`, ({ reply }) => this.#accept(reply ?? ''));
    on('hello', (message) => this.#greeted(message.string()));

    const beats = setInterval(() => {
      this.#greet();
      for (const pipe of this.#pipes.values()) pipe.beat();
    }, options.beatMs);
    void nats.closed().then(() => {
      clearInterval(beats);
      for (const pipe of this.#pipes.values()) pipe.destroy();
    });
    this.#greet();
  }

  #greet(): void {
    this.#publish(`${this.options.prefix}.hello`, this.#id);
  }

  #greeted(id: string): void {
    if (id === this.#id || this.#dialled.has(id) || !/^\w{1,64}$/.test(id)) return;
    if (this.#pipes.size >= MAX_PIPES) return;
    const { prefix } = this.options;
    const pipeId = newId();
    const here = `${prefix}.${this.#id}.out.${pipeId}`;
    const pipe = this.#open(here, `${prefix}.${id}.in.${pipeId}`);
    this.#dialled.add(id);
    pipe.on('close', () => this.#dialled.delete(id));
    this.#publish(`${prefix}.${id}.open`, '', here);
    this.options.dialled(pipe);
  }

  #accept(there: string): void {
    const { prefix } = this.options;
    const [, id, pipeId] = /^\.(\w+)\.out\.(\w+)$/.exec(there.slice(prefix.length)) ?? [];
    const here = `${prefix}.${this.#id}.in.${pipeId}`;
    if (!id || this.#pipes.has(here) || this.#pipes.size >= MAX_PIPES) return;
    this.options.accepted(this.#open(here, there));
    // A newcomer need not wait for this replica's next beat.
    this.#greeted(id);
  }

  #receive({ subject, reply, data }: Msg): void {
    const pipe = this.#pipes.get(subject);
    if (pipe) pipe.receive(data);
    else if (reply && data.length > 0) this.#publish(reply, '');
  }

  #open(here: string, there: string): Pipe {
    const pipe = new Pipe({
      send: (packet) => this.#publish(there, packet, here),
      maxPacketBytes: Math.min(MAX_PACKET_BYTES, this.nats.info?.max_payload ?? Infinity),
    });
    this.#pipes.set(here, pipe);
    return pipe.on('close', () => this.#pipes.delete(here)).on('error', () => {});
  }

  #publish(subject: string, data: Uint8Array | string, reply?: string): void {
    try {
      this.nats.publish(subject, data, { reply });
    } catch {
      // The connection has just closed. To a pipe, this is one more message that was lost.
    }
  }
}
