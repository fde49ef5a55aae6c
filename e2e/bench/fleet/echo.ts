import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeFrame, encodeFrame, Kind } from '../../../schemas/src/terminal/frames';
import { TestMachine } from '../../support/machine';
import { sharedToken } from '../../support/sockets';
import type { Site } from './site';

const KEY = Buffer.from('x');

/** A real machine on a site's relay, with a shell that has become a raw `cat`. */
export class Echoer {
  readonly #machine: TestMachine;
  #heard = (_output: string) => {};
  #type: (data: Uint8Array) => void;

  constructor(private readonly site: Site) {
    this.#machine = new TestMachine('real', join(site.dir, 'real'));
  }

  async start(): Promise<void> {
    const { relay } = this.site;
    const machine = this.#machine;
    mkdirSync(machine.home);
    machine.write(
      '../.drover/config.json',
      JSON.stringify({ machineProviders: { shell: { enabled: true } } }),
    );
    await machine.enrol(relay.url, await sharedToken(relay));
    await machine.startDaemon();
    await machine.daemon.printed(/Connected to/);
    const { id: sessionId } = await machine.startSession('shell');

    const { peer } = await this.site.connectPerson();
    const channel = peer.channels.open({ machineId: machine.id, sessionId });
    this.#type = (data) => channel.send(encodeFrame({ kind: Kind.input, data }));
    channel.onFrame = (bytes) => {
      const frame = decodeFrame(bytes);
      if (frame.kind !== Kind.screen && frame.kind !== Kind.output) return;
      this.#heard(Buffer.from(frame.data).toString());
      channel.send(encodeFrame({ kind: Kind.ack, bytes: frame.data.length }));
    };
    await this.#hears('');
    this.#type(Buffer.from('stty raw -echo; echo rea""dy; exec cat\r'));
    await this.#hears('ready');
  }

  /** The milliseconds from a key to its echo. */
  async echo(): Promise<number> {
    const began = performance.now();
    this.#type(KEY);
    await this.#hears('x');
    return performance.now() - began;
  }

  stop(): Promise<void> {
    return this.#machine.dispose();
  }

  #hears(text: string): Promise<void> {
    return new Promise((resolve) => {
      this.#heard = (output) => output.includes(text) && resolve();
    });
  }
}
