// Preloaded into a fake agent. It notes when the agent wrote that it asks, and that it is ready again.
import { appendFileSync } from 'node:fs';

/** The PTY's agent ends each frame with a title. The ACP agent sends a request, or the end of its turn. */
const SIGNS = { dialog: /\]2;asking|"session\/request_permission"/, idle: /\]2;ready|"stopReason"/ };

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text) => {
  const at = Date.now();
  const result = write(text);
  for (const [what, sign] of Object.entries(SIGNS))
    if (sign.test(text)) appendFileSync(`${process.env.DROVER_SESSION_ID}.writes`, `${what} ${at}\n`);
  return result;
};
