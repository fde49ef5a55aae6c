import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newId } from '@drover/schemas/ids';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { homeAt } from '../home';
import { saveEnrolment } from './enrolment';
import { RelayLink } from './relay-link';

test('a machine is connected only once the relay has read its snapshot', async () => {
  const relay = new WebSocketServer({ host: '127.0.0.1', port: 0, autoPong: false });
  await once(relay, 'listening');
  const home = homeAt(mkdtempSync(join(tmpdir(), 'drover-link-')));
  await saveEnrolment(home, {
    format: 1,
    relayUrl: `http://127.0.0.1:${relay.address().port}`,
    installationId: newId(),
    machineId: newId(),
    name: 'box',
    credential: 'secret',
  });
  const log = { info: vi.fn(), warn: vi.fn() };
  const link = new RelayLink({ home, log, serve: (_peer, _enrolment, snapshotSent) => snapshotSent() });
  onTestFinished(() => {
    link.stop();
    relay.close();
    rmSync(home.root, { recursive: true });
  });
  const pinged = new Promise((resolve) =>
    relay.on('connection', (socket) => socket.on('ping', () => resolve(socket))),
  );

  await link.restart();
  const socket = await pinged;
  expect(link.status.connected).toBe(false);
  expect(log.info).not.toHaveBeenCalled();

  socket.pong();
  await expect.poll(() => link.status.connected).toBe(true);
  expect(log.info).toHaveBeenCalledWith(expect.stringContaining('Connected to'));
});
