import { accessSync, constants, readdirSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '@drover/schemas/shell-word';
import { privateSocketDir } from '@drover/schemas/wire/local-socket';
import { ConfigStore } from '../config/store';
import { type Home, openHome, requireUserFolder } from '../home';
import { type Finding, fail, failure, ok, warn } from './finding';

const LOW_SPACE_BYTES = 200 * 1024 * 1024;

function isUsable(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return true;
  try {
    accessSync(path, constants.R_OK | (stats.isDirectory() ? constants.W_OK | constants.X_OK : 0));
    return stats.uid === process.getuid?.();
  } catch {
    return false;
  }
}

/** One "sudo drover" is enough to leave files that the daemon cannot use. */
function ownership({ root, logs }: Home): Finding[] {
  const within = (dir: string) =>
    statSync(dir, { throwIfNoEntry: false }) ? readdirSync(dir).map((name) => join(dir, name)) : [];
  const isLost = (path: string) => !isUsable(path);
  const lost = isLost(root) ? root : (within(root).find(isLost) ?? within(logs).find(isLost));
  if (!lost) return [];
  const folder = shellWord(root);
  const fix = `Run Drover as its owner, or run: sudo chown -R "$USER" ${folder} && chmod -R u+rwX ${folder}`;
  return [fail(`${lost} is not this user's to read and write.`, fix)];
}

function privacy(home: Home): Finding[] {
  const isOpen = (path: string) => ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) !== 0;
  const close = (path: string) => `Run: chmod go-rwx ${shellWord(path)}`;
  const secrets = [home.enrolment, home.secrets].filter(isOpen);
  return [
    ...secrets.map((file) => fail(`${file} holds a secret, and is open to other users.`, close(file))),
    ...(isOpen(home.root) ? [warn(`${home.root} is open to other users.`, close(home.root))] : []),
  ];
}

function sockets({ root }: Home): Finding[] {
  try {
    privateSocketDir(root);
    return [];
  } catch (error) {
    return [failure(error, 'Give that folder to this user, and run "chmod 700" on it.')];
  }
}

function userFolder(): Finding[] {
  try {
    requireUserFolder();
    return [];
  } catch (error) {
    return [failure(error, 'Do that first, as other checks depend on it. Then run: drover daemon restart')];
  }
}

function space({ root }: Home): Finding[] {
  const { bavail, bsize } = statfsSync(root);
  const free = bavail * bsize;
  const say = free === 0 ? fail : warn;
  const message = `The disk of ${root} has ${Math.floor(free / 2 ** 20)} MiB free.`;
  return free < LOW_SPACE_BYTES ? [say(message, 'Make room, or move DROVER_HOME to another disk.')] : [];
}

export function checkPermissions(): Finding[] {
  let home: Home;
  try {
    home = openHome();
  } catch (error) {
    return [failure(error, 'Set DROVER_HOME to a folder that this user can create and write.')];
  }
  const foreign = ownership(home);
  if (foreign.length > 0) return foreign;
  const broken = new ConfigStore(home).failure;
  const findings = [
    ...userFolder(),
    ...privacy(home),
    ...sockets(home),
    ...space(home),
    ...(broken ? [failure(broken, `Edit ${home.config}`)] : []),
  ];
  return findings.length > 0 ? findings : [ok(`${home.root} is private and writable.`)];
}
