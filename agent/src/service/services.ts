import { existsSync } from 'node:fs';
import type { Home } from '../home';
import { launchdService } from './launchd';
import type { Service } from './manager';
import { systemdService } from './systemd';

export const SERVICES = { systemd: systemdService, launchd: launchdService };

export function installedService(home: Home): Service | undefined {
  return Object.values(SERVICES)
    .map((serviceOf) => serviceOf(home))
    .find(({ file }) => existsSync(file));
}
