import { BlockList, isIP } from 'node:net';
import { unescape as decodeLeniently } from 'node:querystring';
import { DroverError } from '../errors';

/** What a service must be given, to reach the network as the shell that installed it does. */
export const NETWORK_VARIABLES = [
  ...['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
  'NODE_EXTRA_CA_CERTS',
];

export interface ProxySetting {
  /** Without its credentials, so it may be shown. */
  origin: string;
  /** The variable that names it. */
  variable: string;
  /** A function, so that printing the setting cannot show it. */
  authorization(): string | undefined;
}

export const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$|\.$/g, '');
const portOf = (url: URL) => url.port || (url.protocol === 'https:' ? '443' : '80');

/** Lower case wins, as it does for curl and git. */
function read(env: NodeJS.ProcessEnv, name: string): { variable: string; text: string } | undefined {
  return [name.toLowerCase(), name]
    .map((variable) => ({ variable, text: env[variable]?.trim().replace(/^(["'])(.*)\1$/, '$2') ?? '' }))
    .find(({ text }) => text);
}

function isInRange(address: string, range: string): boolean {
  const [, start = '', bits] = /^\[?([^\]/]+)\]?(?:\/(\d+))?$/.exec(range) ?? [];
  const version = isIP(address);
  const width = version === 4 ? 32 : 128;
  if (isIP(start) !== version || Number(bits) > width) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const list = new BlockList();
  list.addSubnet(start, Number(bits ?? width), family);
  return list.check(address, family);
}

/** An entry is `*`, a name with its subdomains, an address or a range of them, and may end in a port. */
function isListed(url: URL, entries: string): boolean {
  const host = hostOf(url);
  return entries
    .toLowerCase()
    .split(/[\s,;]+/)
    .some((entry) => {
      const [, place = entry, port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
      if (port && port !== portOf(url)) return false;
      if (place === '*') return true;
      if (isIP(host)) return isInRange(host, place);
      const name = place.replace(/^\*?\.|\.$/g, '');
      return host === name || host.endsWith(`.${name}`);
    });
}

const isLoopback = (url: URL) => isListed(url, 'localhost,127.0.0.0/8,::1');

/** The credentials are cut off first, because people paste passwords with `/`, `#` or `@` in them. */
function parse({ variable, text }: { variable: string; text: string }): ProxySetting {
  const [, scheme = 'http', credentials, place] = /^(?:(\w+):\/\/)?(?:(.*)@)?(.*)$/s.exec(text) ?? [];
  const url = URL.parse(`${scheme}://${place}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new DroverError(
      'PROXY_FAILED',
      `${variable} must name an http:// or https:// proxy, such as http://proxy.example.com:3128.`,
    );
  }
  const pair = credentials && decodeLeniently(credentials.includes(':') ? credentials : `${credentials}:`);
  return {
    origin: url.origin,
    variable,
    authorization: () => (pair ? `Basic ${Buffer.from(pair).toString('base64')}` : undefined),
  };
}

/** The proxy that the environment names for an http or https address, unless it is exempt. */
export function proxyFor(url: URL, env = process.env): ProxySetting | undefined {
  const named = read(env, url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY');
  if (!named || isListed(url, read(env, 'NO_PROXY')?.text ?? '')) return undefined;
  const proxy = parse(named);
  // A proxy on another host would reach its own loopback, and not this machine's.
  return isLoopback(url) && !isLoopback(new URL(proxy.origin)) ? undefined : proxy;
}
