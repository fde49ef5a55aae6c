import type { ServerResponse } from 'node:http';
import type { Services } from '../services';

/** Counts a request until its response ends. Nothing that the client wrote is kept, as a query may hold a secret. */
export function watchRequest(
  { activity, log }: Pick<Services, 'activity' | 'log'>,
  response: ServerResponse,
  route: string,
): void {
  const end = activity.begin();
  // A proxy would otherwise keep sending requests down this connection.
  if (activity.refusing) response.setHeader('connection', 'close');
  response.once('close', () => {
    const request = { route, status: response.statusCode, seconds: end() };
    activity.emit('request', request);
    log.debug({ method: response.req.method, ...request }, 'A request ended');
  });
}
