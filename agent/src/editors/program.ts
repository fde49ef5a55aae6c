import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expandTilde } from '../home';
import type { Manifest } from '../providers/manifest';

/** An installation's launcher. The program beside it would open a window when it is asked for its version. */
function launchersIn(path: string, cli: string | undefined): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
  } catch {
    return [];
  }
  return cli ? [join(path, 'bin', cli), join(path, 'Contents/Resources/app/bin', cli)] : [];
}

/** Where an editor's launcher may be, in order: on the PATH, and where the manifest says that it is installed. */
export function editorCommands({ cli, paths, launch }: Manifest, command: string): string[] {
  const installed = (paths?.[process.platform] ?? []).flatMap((path) => launchersIn(expandTilde(path), cli));
  const prefer =
    typeof launch?.prefer === 'string' ? launch.prefer : Object(launch?.prefer)[process.platform];
  return prefer === 'app' ? [...installed, command] : [command, ...installed];
}
