#!/usr/bin/env node
// Gives a running code-server the command line of a desktop editor: `open.mjs [FLAG…] FOLDER`, or `--version`.
import { execFileSync, spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';

const args = process.argv.slice(2);
if (args.includes('--version')) {
  const line = execFileSync('code-server', ['--version'], { encoding: 'utf8' });
  console.log(/with Code (\S+)/.exec(line)?.[1] ?? '');
} else {
  const url = new URL(process.env.CODE_SERVER_URL ?? 'http://127.0.0.1:8080');
  url.searchParams.set('folder', args.pop());
  // Chromium opens no debugging port for a person's usual profile.
  const profile = `--user-data-dir=${join(homedir(), '.cache', 'code-server-window')}`;
  spawn('chromium', [profile, '--no-first-run', ...args, url.href], { stdio: 'inherit' }).on(
    'exit',
    process.exit,
  );
}
