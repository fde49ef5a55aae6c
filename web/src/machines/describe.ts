import type { MachineInfo } from '@drover/schemas/machine';
import { Lock, Users } from 'lucide-react';

const SYSTEMS = new Map([
  ['linux', 'Linux'],
  ['darwin', 'macOS'],
  ['win32', 'Windows'],
]);

export function systemName({ platform, arch }: MachineInfo): string {
  return `${SYSTEMS.get(platform) ?? platform} ${arch}`;
}

export const VISIBILITY = {
  private: {
    value: 'private',
    label: 'Private',
    icon: Lock,
    meaning: 'Only its owner can see it and its sessions.',
  },
  shared: {
    value: 'shared',
    label: 'Shared',
    icon: Users,
    meaning: 'The whole team can watch its sessions, and members can run programs on it.',
  },
} as const;

/** Whether a command names an address at which every computer finds only itself. */
export function namesLoopback(command: string): boolean {
  return /\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(?![\w.-])/i.test(command);
}
