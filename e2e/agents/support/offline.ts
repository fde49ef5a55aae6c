import { type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';

const PROBE_TIMEOUT_MS = 10_000;
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** A new namespace starts with its loopback down. An ordinary user's PATH often lacks `ip`. */
const WITH_LOOPBACK = ['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];

/** Throws unless this process can reach nothing but loopback. */
export function assertOffline(): void {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.every((address) => address?.internal)) return;
  throw new Error('Real agent CLIs may run only where there is no network but loopback. Use runOffline().');
}

/** Runs a command in a network namespace that has only loopback, and resolves to its exit code. */
export async function runOffline(command: string[], options: SpawnOptions = {}): Promise<number> {
  const child = spawn('unshare', [...unshareArguments(), ...command], { stdio: 'inherit', ...options });
  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  try {
    const [code] = await once(child, 'exit');
    return code ?? 1;
  } finally {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  }
}

function unshareArguments(): string[] {
  const asRoot = ['--net', ...WITH_LOOPBACK];
  // Only root may raise an interface, so an ordinary user is root for that step and then themselves again.
  const asSelf = ['unshare', `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`];
  const asUser = ['--map-root-user', '--net', ...WITH_LOOPBACK, ...asSelf];

  let failure = '';
  for (const args of [asRoot, asUser]) {
    const probe = spawnSync('unshare', [...args, 'true'], { encoding: 'utf8', timeout: PROBE_TIMEOUT_MS });
    if (probe.status === 0) return args;
    failure = probe.error?.message ?? probe.stderr.trim();
  }
  throw new Error(
    `Cannot make a network namespace (${failure}). Real agent CLIs are tested only inside one, so that they ` +
      'cannot reach their vendors. That needs Linux, unshare (util-linux 2.35 or later), ip (iproute2), and ' +
      'either root or unprivileged user namespaces.',
  );
}
