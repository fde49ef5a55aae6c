// Usage: tsx run-offline.ts COMMAND [ARGUMENT…]
// Installs the pinned agent CLIs, then runs the command with no network but loopback.
import { installAgents } from './install';
import { runOffline } from './offline';

try {
  const command = process.argv.slice(2);
  if (command.length === 0) throw new Error('Usage: tsx run-offline.ts COMMAND [ARGUMENT…]');
  installAgents();
  process.exitCode = await runOffline(command);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
