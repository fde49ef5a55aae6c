import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type AddressRange = [start: Address, bits: number];

const LOOPBACK = ['127.0.0.0/8', '::1'];

const clients = new WeakMap<IncomingMessage, string>();

/** Some proxies add the port. An IPv4 address inside an IPv6 one is read as itself. */
function parseAddress(text: string): Address | undefined {
  const bare = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return isIP(bare) && ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

function parseRange(text: string): AddressRange | undefined {
  const [, place = '', bits] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  const start = parseAddress(place);
  const width = start?.kind() === 'ipv4' ? 32 : 128;
  return start && Number(bits ?? width) <= width ? [start, Number(bits ?? width)] : undefined;
}

/** A list of addresses, ranges and `loopback`, or nothing if it holds anything else. */
export function parseRanges(list: string): AddressRange[] | undefined {
  const entries = list.toLowerCase().match(/[^\s,]+/g) ?? [];
  const ranges = entries.flatMap((entry) => (entry === 'loopback' ? LOOPBACK : entry)).map(parseRange);
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

/**
 * Works out who sent a request. Each proxy appends whom it heard from to X-Forwarded-For, so the header is followed
 * back only through trusted ones: anything before that is the client's own claim.
 */
export function noteClient(request: IncomingMessage, proxies: AddressRange[]): void {
  const isProxy = (address: Address) =>
    proxies.some(([start, bits]) => start.kind() === address.kind() && address.match(start, bits));
  const hops = String(request.headers['x-forwarded-for'] ?? '').split(',');
  let client = parseAddress(request.socket.remoteAddress ?? '');
  while (client && isProxy(client)) {
    const earlier = parseAddress(hops.pop() ?? '');
    if (!earlier) break;
    client = earlier;
  }
  clients.set(request, client?.toString() ?? '');
}

/** The client's IP address. */
export const addressOf = (request: IncomingMessage) => clients.get(request) ?? '';

/** What a rate limit counts by. One IPv6 client has a whole /64, unless its address stands for an IPv4 one. */
export function networkOf(text: string): string {
  const address = parseAddress(text);
  if (!(address instanceof ipaddr.IPv6) || address.range() === 'rfc6052') return text;
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}
