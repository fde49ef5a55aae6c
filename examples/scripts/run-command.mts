// Runs one command in a new shell session on a machine, and prints what its terminal shows.
//   DROVER_URL=… DROVER_API_KEY=… npx tsx run-command.mts MACHINE 'COMMAND'
import { connect, newId, reasonCode } from '@drover/agent/client';

const [name = '', command = ''] = process.argv.slice(2);
const drover = await connect();
try {
  const { id: machineId } = await drover.findMachine(name);
  const { sessions } = drover.machine(machineId);
  const sessionId = newId();
  await sessions.start.mutate({ sessionId, provider: 'shell', title: command });

  await new Promise<void>((resolve, reject) => {
    sessions.watch.subscribe(
      { sessionId },
      { onData: ({ status }) => status === 'idle' && resolve(), onError: reject },
    );
  });
  await new Promise((onClose, reject) => {
    drover
      .openTerminal({ machineId, sessionId }, { onData: (bytes) => process.stdout.write(bytes), onClose })
      .then((terminal) => terminal.type(`${command}; exit\r`), reject);
  });
} catch (error) {
  console.error(`${reasonCode(error)}: ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  drover.close();
}
