import { expect, test } from 'vitest';
import { Pty } from './pty';

test('a program that exits while its output is paused loses none of it', async () => {
  let output = '';
  await new Promise((onExit) => {
    const pty = new Pty({
      command: '/bin/sh',
      args: ['-c', "printf 'first \\342'; sleep 0.1; printf '\\234\\223 '; sleep 0.1; printf last"],
      cwd: '/',
      env: { PATH: process.env.PATH },
      size: { cols: 80, rows: 24 },
      onOutput(text) {
        output += text;
        pty.setPaused(true);
      },
      onExit,
    });
  });
  expect(output).toBe('first ✓ last');
});
