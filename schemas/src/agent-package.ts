import { z } from 'zod';

/** Answers a machine's credential with the `AgentPackage` that its relay serves. */
export const AGENT_PACKAGE_INFO_PATH = '/api/agent-package';
/** Beside the package, in the relay's bundle. */
export const AGENT_PACKAGE_INFO_FILE = 'drover-agent.json';
export const MAX_AGENT_PACKAGE_BYTES = 64 * 1024 * 1024;

export const AgentPackage = z.object({
  /** The release and a digest of its code, as in `0.1.0+3fa9c2d1`. It names a folder on machines. */
  version: z
    .string()
    .max(64)
    .regex(/^\d+\.\d+\.\d+[\w.-]*\+[0-9a-f]+$/),
  /** Of the tarball. */
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
});
export type AgentPackage = z.infer<typeof AgentPackage>;

const releaseOf = (version: string) => (/^(\d+)\.(\d+)\.(\d+)/.exec(version) ?? []).slice(1).map(Number);

/** Builds of one release have no order, so among those the relay's is the one to have. */
export function compareAgent(version: string, served: string): 'current' | 'outdated' | 'newer' {
  if (version === served) return 'current';
  const theirs = releaseOf(served);
  const lead = releaseOf(version)
    .map((part, index) => part - (theirs[index] ?? 0))
    .find((difference) => difference !== 0);
  return lead !== undefined && lead > 0 ? 'newer' : 'outdated';
}

/** Agents name their build ever since they have had `drover upgrade`. */
export const canUpgradeItself = (version: string) => version.includes('+');
