import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { inflateSmallMessagesAtOnce } from './inflate';

test('compressed messages arrive whole and in order, small ones without the pool, and a damaged one hangs up', async () => {
  const perMessageDeflate = { clientNoContextTakeover: true, threshold: 0 };
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, perMessageDeflate });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { perMessageDeflate });
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  inflateSmallMessagesAtOnce(socket);
  const received = [];
  socket.on('message', (data) => received.push(data.toString())).on('error', () => {});

  const small = ['a', 'a', '', 'é'.repeat(50)];
  for (const text of small) client.send(text);
  await expect.poll(() => received).toEqual(small);
  expect(socket._extensions['permessage-deflate']._inflate).toBeNull();

  const large = [randomBytes(5000).toString('hex'), 'a'.repeat(5000)];
  for (const text of large) client.send(text);
  client.send('in two, ', { fin: false });
  client.send('in two');
  client.send('last');
  await expect.poll(() => received.slice(small.length)).toEqual([...large, 'in two, in two', 'last']);

  // A compressed binary frame, with a mask of zeros, that holds a block of no known type.
  client._socket.write(Buffer.from([0xc2, 0x81, 0, 0, 0, 0, 0x07]));
  await once(client, 'close');
  expect(received).toHaveLength(small.length + 4);
});
