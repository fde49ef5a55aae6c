// Loaded into each of the soak's processes. On SIGUSR2 it collects garbage and writes down what is left.
const { renameSync, writeFileSync } = require('node:fs');
const { Session } = require('node:inspector/promises');
const { join } = require('node:path');

process.on('SIGUSR2', async () => {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
  const { heapUsed, external, rss } = process.memoryUsage();
  const file = join(process.env.SOAK_FOLDER, `${process.pid}.json`);
  writeFileSync(`${file}.draft`, JSON.stringify({ live: heapUsed + external, resident: rss }));
  renameSync(`${file}.draft`, file);
});
