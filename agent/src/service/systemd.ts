import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Home } from '../home';
import { control, type Launch, type Service, serviceName, succeeds } from './manager';

const systemctl = (...args: string[]) => control('systemctl', '--user', ...args);
const loginctl = (...args: string[]) =>
  control('loginctl', '--no-ask-password', ...args, String(process.getuid?.()));

/** One word, as systemd.syntax(7) has it. `%` would start a specifier. */
function quoted(text: string): string {
  const hex = (character: string) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  const escaped = text.replace(/["\\]/g, '\\$&').replace(/[\x00-\x1f\x7f]/g, hex);
  return `"${escaped.replaceAll('%', '%%')}"`;
}

/** Only a command line expands variables. */
const argument = (text: string) => quoted(text).replaceAll('$', '$$$$');

function render({ argv, env }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`);
  return `# "drover service install" replaces this file. Make your changes with "systemctl --user edit".
[Unit]
Description=Drover agent
StartLimitIntervalSec=0

[Service]
ExecStart=${argv.map(argument).join(' ')}
${variables.join('\n')}
Restart=on-failure
RestartSec=5
# Sessions run in this unit's control group, and must outlive the daemon and each other.
KillMode=process
OOMPolicy=continue
TasksMax=infinity

[Install]
WantedBy=default.target
`;
}

export function systemdService(home: Home): Service {
  const name = `${serviceName(home)}.service`;
  const { XDG_CONFIG_HOME: chosen = '' } = process.env;
  return {
    manager: 'systemd',
    name,
    file: join(isAbsolute(chosen) ? chosen : join(homedir(), '.config'), 'systemd/user', name),
    advice: 'Log in as this user, not through su or sudo, on a system that runs systemd.',
    render,
    argument,
    reach: () => systemctl('show', '--property=Version'),
    async enable() {
      await systemctl('daemon-reload');
      await systemctl('enable', name);
    },
    start: async () => void (await systemctl('restart', name)),
    disable: async () => void (await systemctl('disable', '--now', name)),
    pid: async () => Number(await systemctl('show', '--property=MainPID', '--value', name)) || undefined,
  };
}

/** Without lingering, systemd ends the daemon and every session at the user's last logout. */
export const lingers = async () =>
  (await loginctl('show-user', '--property=Linger', '--value').catch(() => '')) === 'yes';

export const enableLingering = () => succeeds(loginctl('enable-linger'));

export const NOT_LINGERING = {
  message: 'Lingering is off, so logging out ends the daemon and its sessions.',
  fix: 'Run: sudo loginctl enable-linger "$USER"',
};
