import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';
import { parseRanges } from './http/client-address';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 7433;

export interface Flags {
  port?: string;
  host?: string;
  data?: string;
  publicUrl?: string;
  trustProxy?: string;
  allowPrivateDestinations?: boolean;
}

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
};

const Origin = z
  .string()
  .refine((text) => {
    const url = URL.parse(text);
    return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
  }, 'must be an http:// or https:// address with no path, such as https://drover.example.com')
  .transform((text) => new URL(text).origin);

/** Its path is written into scripts and pages as it stands, so it may hold nothing that needs escaping. */
const PublicUrl = z
  .string()
  .refine((text) => {
    const url = URL.parse(text);
    const isPlain = url && url.href === url.origin + url.pathname && /^(\/[\w.~-]+)*\/*$/.test(url.pathname);
    return isPlain && /^https?:$/.test(url.protocol);
  }, 'must be an http:// or https:// address, such as https://example.com/agents/, with only letters, digits and -_.~ in its path')
  .transform((text) => new URL(text).href.replace(/\/+$/, ''));

const Proxies = z
  .string()
  .refine(parseRanges, 'must list IP addresses, ranges such as 10.0.0.0/8, or loopback, with commas between')
  .transform((list) => parseRanges(list) ?? []);

const Issuer = z.string().refine((text) => {
  const url = URL.parse(text);
  if (!url || url.search || url.hash || url.username) return false;
  const isLoopback = ['127.0.0.1', '[::1]', 'localhost'].includes(url.hostname);
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback);
}, 'must be an https:// address, such as https://id.example.com, or an http:// one on loopback');

const DatabaseUrl = z
  .string()
  .regex(
    /^postgres(?:ql)?:\/\//i,
    'must be a postgresql:// address, such as postgresql://drover@db.example.com/drover',
  )
  // The driver also takes an empty host, with a socket's folder in the query.
  .refine(
    (text) => URL.canParse(text.replace('@/', '@host/')),
    'is not a valid address. In a password, write # / ? and % as %23 %2F %3F and %25',
  );

const NatsUrls = z
  .string()
  .transform((text) => text.split(',').map((each) => each.trim()))
  .refine(
    (urls) => urls.every((url) => /^(?:nats|tls):\/\/[^/?#]+\/?$/i.test(url) && URL.canParse(url)),
    'must be nats:// or tls:// addresses with commas between, such as nats://nats.example.com:4222',
  );

const LogLevel = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'));

const MetricsToken = z.string().regex(/^\S{16,256}$/, 'must have 16 to 256 characters, and no space');

const YesOrNo = z.stringbool('must be 1 or 0');

const Folder = z.string().transform((path) => resolve(path.replace(/^~(?=\/|$)/, () => homedir())));

function setting<T>(name: string, text: string | undefined, schema: z.ZodType<T, string>): T | undefined {
  if (!text?.trim()) return undefined;
  const parsed = schema.safeParse(text.trim());
  if (parsed.success) return parsed.data;
  throw new DroverError('CONFIG_INVALID', `${name} ${parsed.error.issues[0]?.message}.`);
}

export function readPath(name: string, text: string): string {
  const path = setting(name, text, Folder);
  if (!path) throw new DroverError('CONFIG_INVALID', `${name} must have a name.`);
  return path;
}

function readOidc(env: NodeJS.ProcessEnv) {
  const text = (name: string) => setting(name, env[name], z.string());
  const issuer = setting('DROVER_OIDC_ISSUER', env.DROVER_OIDC_ISSUER, Issuer);
  const clientId = text('DROVER_OIDC_CLIENT_ID');
  const clientSecret = text('DROVER_OIDC_CLIENT_SECRET');
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId) {
    throw new DroverError('CONFIG_INVALID', 'Set both DROVER_OIDC_ISSUER and DROVER_OIDC_CLIENT_ID.');
  }
  return { issuer, clientId, clientSecret, name: text('DROVER_OIDC_NAME') ?? 'single sign-on' };
}

function readNats(env: NodeJS.ProcessEnv) {
  const urls = setting('NATS_URL', env.NATS_URL, NatsUrls);
  if (!urls || env.DATABASE_URL?.trim()) return urls;
  throw new DroverError(
    'CONFIG_INVALID',
    'NATS_URL needs DATABASE_URL, since replicas share one PostgreSQL.',
  );
}

export type Config = ReturnType<typeof readConfig>;

/** Every setting of the relay. Nothing else reads the environment. */
export function readConfig(flags: Flags, env: NodeJS.ProcessEnv = process.env) {
  const variable = <T>(name: string, schema: z.ZodType<T, string>) => setting(name, env[name], schema);
  // An unset shell variable, as in --data "$DIR", must not quietly mean the default folder.
  if (flags.data?.trim() === '') throw new DroverError('CONFIG_INVALID', '--data must name a folder.');
  const home = variable('DROVER_HOME', Folder) ?? join(homedir(), '.drover');
  return {
    host: flags.host?.trim() || DEFAULT_HOST,
    port: setting('--port', flags.port, wholeNumber(0, 65_535)) ?? DEFAULT_PORT,
    dataDir: setting('--data', flags.data, Folder) ?? join(home, 'relay'),
    databaseUrl: variable('DATABASE_URL', DatabaseUrl),
    databaseConnections: variable('DROVER_DATABASE_CONNECTIONS', wholeNumber(2, 1000)) ?? 10,
    natsUrls: readNats(env),
    publicUrl: setting('--public-url', flags.publicUrl, PublicUrl),
    trustedProxies:
      setting('--trust-proxy', flags.trustProxy, Proxies) ?? variable('DROVER_TRUST_PROXY', Proxies) ?? [],
    heartbeatMs: variable('DROVER_HEARTBEAT_MS', wholeNumber(10, 3_600_000)) ?? 10_000,
    allowPrivateDestinations:
      flags.allowPrivateDestinations ?? variable('DROVER_ALLOW_PRIVATE_DESTINATIONS', YesOrNo) ?? false,
    notifyDelayMs: variable('DROVER_NOTIFY_DELAY_MS', wholeNumber(0, 600_000)) ?? 1500,
    logLevel: variable('DROVER_LOG_LEVEL', LogLevel) ?? 'info',
    metricsToken: variable('DROVER_METRICS_TOKEN', MetricsToken),
    stopDelayMs: variable('DROVER_STOP_DELAY_MS', wholeNumber(0, 600_000)) ?? 0,
    stopGraceMs: variable('DROVER_STOP_GRACE_MS', wholeNumber(0, 600_000)) ?? 5000,
    oidc: readOidc(env),
    webDevUrl: variable('DROVER_WEB_DEV_URL', Origin),
    /** The bundle's folder, which also holds the dashboard and the packed agent. */
    assetsDir: fileURLToPath(new URL('.', import.meta.url)),
  };
}
