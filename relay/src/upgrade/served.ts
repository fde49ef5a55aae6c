import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AGENT_PACKAGE_INFO_FILE, AgentPackage } from '@drover/schemas/agent-package';

/** Read each time, as a rebuild may replace the package under a running relay. */
export async function servedAgent(assetsDir: string): Promise<AgentPackage | undefined> {
  const text = await readFile(join(assetsDir, AGENT_PACKAGE_INFO_FILE), 'utf8').catch(() => undefined);
  return text ? AgentPackage.parse(JSON.parse(text)) : undefined;
}
