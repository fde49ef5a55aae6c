import { type LookupAddress, lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { DroverError } from '@drover/schemas/errors';
import { hostOf } from '@drover/schemas/outgoing/proxy-settings';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** Whether an IP address is one of the open internet. An IPv4 address inside an IPv6 one is judged as itself. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  if (address.match(NAT64))
    return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === 'unicast';
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}

const refusal = () =>
  new DroverError(
    'DESTINATION_REFUSED',
    'That address is on a private network. The relay’s operator can allow those with --allow-private-destinations.',
  );

/** An IP address is connected to with no look-up, so it is judged here. */
export function refusePrivateAddress(url: URL): void {
  const host = hostOf(url);
  if (ipaddr.isValid(host) && !isPublicAddress(host)) throw refusal();
}

/** What can be told as a destination is added. A name may lead anywhere later, so each connection is judged too. */
export function refusePlainlyPrivate(url: URL): void {
  if (/(?:^|\.)localhost\.?$/.test(url.hostname)) throw refusal();
  refusePrivateAddress(url);
}

/** The socket connects to the very addresses that were judged, so a name cannot change its answer in between. */
export const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    const first = found?.[0];
    if (error || !first) done(error ?? refusal(), []);
    else if (!found.every(({ address }) => isPublicAddress(address))) done(refusal(), []);
    else if (options.all) done(null, found);
    else done(null, first.address, first.family);
  });
};

/**
 * A proxy would look the name up again, and might get another answer. So it is given an address that was judged,
 * and the name goes only to TLS and in the Host header. IPv4 is preferred, as every proxy has it.
 */
export function pinPublicAddress(url: URL): Promise<{ hostname?: string; servername?: string }> {
  const name = hostOf(url);
  if (ipaddr.isValid(name)) return Promise.resolve({});
  return new Promise((resolve, reject) =>
    lookUpPublic(url.hostname, { all: true }, (error, found) => {
      if (error) return reject(error);
      const [first] = (found as LookupAddress[]).toSorted((a, b) => a.family - b.family);
      resolve({ hostname: first?.address, servername: name });
    }),
  );
}
