import type { SessionAddress } from '../fleet/fleet';

/** Sessions as one parameter of an address: `MACHINE:ID,MACHINE:ID`. */
export const formatAddresses = (sessions: SessionAddress[]) =>
  sessions.map(({ machineId, id }) => `${machineId}:${id}`).join(',');

/** Keeps their order, and leaves out repeats. */
export function parseAddresses(text: string): SessionAddress[] {
  const pairs = new Set(text.replace(/\s/g, '').split(',').filter(Boolean));
  return [...pairs].map((pair) => {
    const [machineId = '', ...id] = pair.split(':');
    return { machineId, id: id.join(':') };
  });
}
