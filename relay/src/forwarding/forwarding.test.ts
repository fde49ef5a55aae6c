import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { decodeFrame, encodeFrame, Kind } from '@drover/schemas/terminal/frames';
import { describe, expect, onTestFinished, test } from 'vitest';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';

const relay = useRelay();
const input = (data) => encodeFrame({ kind: Kind.input, data: Buffer.from(data) });
const echoed = ({ frames }) =>
  Buffer.concat(frames.map(decodeFrame).flatMap(({ data }) => (data ? [data] : []))).toString();

async function attach(person, machine, request) {
  const terminal = person.openTerminal({ machineId: machine.id, ...request });
  await expect.poll(() => terminal.frames.length).toBe(1);
  return { ...terminal, host: machine.terminals.at(-1) };
}

describe('calls', () => {
  test("carry the relay's word for who is calling, and are audited without their text", async () => {
    const person = await relay.newPerson('member');
    const machine = await relay.newMachine();
    const message = { sessionId: 's1', text: 'private words' };
    const call = { path: 'sessions.send', type: 'mutation', input: message };
    const forged = { kind: 'local', id: 'root', name: 'Root' };

    expect(
      await person.mutate('machine.forward', { ...call, machineId: machine.id, caller: forged }),
    ).toEqual({
      ...call,
      caller: { kind: 'user', id: person.id, name: 'member' },
    });
    await person.forward(machine.id, 'sessions.list');
    const rows = await relay.audited({ actorId: person.id });
    expect(rows).toMatchObject([{ action: 'sessions.send', machineId: machine.id, outcome: 'ok' }]);
    expect(rows[0].detail).toEqual({ sessionId: 's1' });
  });

  test("keep the machine's reason when they fail", async () => {
    const person = await relay.newPerson('member');
    const machine = await relay.newMachine();
    machine.answer = () =>
      Promise.reject(new DroverError('EXECUTABLE_NOT_FOUND', 'python3 is not on the PATH.'));
    const call = person.forward(machine.id, 'sessions.start', { name: 'nul\0 \ud800' });
    await expect(call).rejects.toThrow('python3 is not on the PATH.');
    expect(await outcome(call)).toBe('EXECUTABLE_NOT_FOUND');
    expect(await relay.audited({ actorId: person.id })).toMatchObject([
      { outcome: 'EXECUTABLE_NOT_FOUND', detail: { name: 'nul\ufffd \ufffd' } },
    ]);
  });

  test('of the wrong type for their procedure are refused', async () => {
    const person = await relay.newPerson('member');
    const call = { machineId: (await relay.newMachine()).id, path: 'sessions.watch' };
    expect(await outcome(person.mutate('machine.forward', { ...call, type: 'subscription' }))).toBe(
      'INVALID_INPUT',
    );
    expect(await person.subscribe('machine.subscribe', { ...call, type: 'query' }).ended).toBe(
      'INVALID_INPUT',
    );
  });

  test("pass with the longest message, and cannot outgrow the machine's socket", async () => {
    const person = await relay.newPerson('member');
    const machine = await relay.newMachine();
    machine.answer = (call) => call.input.text?.length;
    const text = '\x01'.repeat(LIMITS.messageLength);
    expect(await person.forward(machine.id, 'sessions.send', { text })).toBe(text.length);

    const replies = [];
    person.socket.on('message', (data) => replies.push(JSON.parse(data)));
    const call = `{"machineId":"${machine.id}","path":"sessions.list","type":"query","input":[${Array(500_000).fill('1e20')}]}`;
    person.socket.send(`{"id":9000,"method":"mutation","params":{"path":"machine.forward","input":${call}}}`);
    await expect.poll(() => replies[0]?.error.data.reasonCode).toBe('LIMIT_EXCEEDED');
    expect(await outcome(person.forward(machine.id, 'sessions.list', {}))).toBe('ok');
  });

  test('a subscription passes on every value in order, and stops on the machine when its reader goes', async () => {
    const person = await relay.newPerson('viewer');
    const machine = await relay.newMachine();
    const stream = person.follow(machine.id, 'sessions.watch');
    await expect.poll(() => stream.values).toMatchObject([{ caller: { id: person.id } }]);
    const numbers = Array.from({ length: 50 }, (_, index) => index);
    for (const number of numbers) machine.streams[0].feed.put(`${number}`, number);
    await expect.poll(() => stream.values.slice(1)).toEqual(numbers);
    person.socket.terminate();
    await expect.poll(() => machine.streams[0].signal.aborted).toBe(true);
  });
});

describe('when a machine goes', () => {
  async function useEverything(person, machine) {
    const terminal = await attach(person, machine);
    const stream = person.follow(machine.id, 'sessions.watch');
    await expect.poll(() => stream.values.length).toBe(1);
    return () => Promise.all([terminal.ended, stream.ended]);
  }

  test('offline, what is open ends with that reason, and so does what is tried next', async () => {
    const person = await relay.newPerson('member');
    const machine = await relay.newMachine();
    const endings = await useEverything(person, machine);
    machine.answer = () => new Promise(() => machine.socket.terminate());

    expect([
      await outcome(person.forward(machine.id, 'sessions.list')),
      ...(await endings()),
      await outcome(person.forward(machine.id, 'sessions.list')),
      await person.follow(machine.id, 'sessions.watch').ended,
      await person.openTerminal({ machineId: machine.id }).ended,
    ]).toEqual(Array(6).fill('MACHINE_OFFLINE'));
  });

  test('private, others lose their streams and its owner does not', async () => {
    const [owner, other] = [await relay.newPerson('member'), await relay.newPerson('admin')];
    const machine = await relay.newMachine(owner);
    const kept = await attach(owner, machine);
    const endings = await useEverything(other, machine);

    await owner.mutate('machines.setVisibility', { machineId: machine.id, visibility: 'private' });
    expect(await endings()).toEqual(['MACHINE_NOT_FOUND', 'MACHINE_NOT_FOUND']);
    await expect
      .poll(() => [machine.terminals[1].channel.isOpen, machine.streams[0].signal.aborted])
      .toEqual([false, true]);
    kept.channel.send(input('still here'));
    await expect.poll(() => echoed(kept)).toBe('still here');
  });

  test('for good, streams end with a reason that stops retries', async () => {
    const owner = await relay.newPerson('owner');
    const machine = await relay.newMachine(owner);
    const endings = await useEverything(owner, machine);
    await owner.mutate('machines.revoke', { machineId: machine.id });
    expect(await endings()).toEqual(['MACHINE_NOT_FOUND', 'MACHINE_NOT_FOUND']);
  });
});

describe('terminals', () => {
  test('are joined to the machine under the real caller, with attach and first typing audited', async () => {
    const person = await relay.newPerson('member');
    const machine = await relay.newMachine();
    const size = { cols: 100, rows: 30 };
    const terminal = await attach(person, machine, { size, caller: { kind: 'local', id: 'x', name: 'x' } });
    expect(terminal.host.request).toEqual({
      sessionId: 's1',
      size,
      readOnly: false,
      caller: { kind: 'user', id: person.id, name: 'member' },
    });
    for (const key of 'héllo') terminal.channel.send(input(key));
    await expect.poll(() => echoed(terminal)).toBe('héllo');
    expect(await relay.audited({ actorId: person.id })).toMatchObject([
      { action: 'terminal.watch', machineId: machine.id, detail: { sessionId: 's1' } },
      { action: 'terminal.type', machineId: machine.id, detail: { sessionId: 's1' } },
    ]);

    terminal.host.channel.close({ code: 'SESSION_ENDED', message: 'It ended.' });
    expect(await terminal.ended).toBe('SESSION_ENDED');
  });

  test('keep working while the database is stuck', async () => {
    const person = await relay.newPerson('member');
    const machine = await relay.newMachine();
    let release;
    const stuck = relay.db.$transaction(() => new Promise((resolve) => (release = resolve)));
    await expect.poll(() => release).toBeDefined();
    onTestFinished(() => {
      release();
      return stuck;
    });
    const terminal = await attach(person, machine);
    terminal.channel.send(input('x'));
    await expect.poll(() => echoed(terminal)).toBe('x');
  });

  test("drop a viewer's keys and resizes, whatever it asked for", async () => {
    const viewer = await relay.newPerson('viewer');
    const terminal = await attach(viewer, await relay.newMachine(), { readOnly: false });
    terminal.channel.send(input('x'));
    terminal.channel.send(encodeFrame({ kind: Kind.size, cols: 20, rows: 5, claim: true }));
    terminal.channel.send(encodeFrame({ kind: Kind.history }));
    await expect.poll(() => terminal.host.received).toEqual([{ kind: Kind.history }]);
    expect(terminal.host.request.readOnly).toBe(true);
  });

  test.each([{}, { machineId: 'm', sessionId: '../x' }])('refuse the request %o', async (request) => {
    expect(await (await relay.newPerson('member')).openTerminal(request).ended).toBe('INVALID_INPUT');
  });

  test("take a large paste, and close only a flooder's channel", async () => {
    const [flooder, bystander] = [await relay.newPerson('member'), await relay.newPerson('member')];
    const machine = await relay.newMachine();
    const [flooded, calm] = [await attach(flooder, machine), await attach(bystander, machine)];
    const paste = (mebibytes) => {
      for (let frame = 0; frame < mebibytes * 16; frame++) flooded.channel.send(input('x'.repeat(64 * 1024)));
    };
    paste(1);
    await expect.poll(() => echoed(flooded).length).toBe(1024 * 1024);
    paste(15);
    expect(await flooded.ended).toBe('LIMIT_EXCEEDED');
    calm.channel.send(input('fine'));
    await expect.poll(() => echoed(calm)).toBe('fine');
    expect(await outcome(flooder.query('account.get'))).toBe('ok');
  });

  test('refuse bulk while the machine is behind, and still take keys', async () => {
    const machine = await relay.newMachine();
    const typist = await attach(await relay.newPerson('member'), machine);
    const pasters = [];
    for (let count = 0; count < 8; count++)
      pasters.push(await attach(await relay.newPerson('member'), machine));

    machine.socket.pause();
    // Each stays within its own budget.
    for (const { channel } of pasters) {
      for (let frame = 0; frame < 48; frame++) channel.send(input('x'.repeat(64 * 1024)));
    }
    expect(await Promise.race(pasters.map(({ ended }) => ended))).toBe('LIMIT_EXCEEDED');
    typist.channel.send(input('k'));
    machine.socket.resume();
    await expect.poll(() => echoed(typist)).toBe('k');
  });
});
