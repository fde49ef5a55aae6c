import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import type { Home } from '../home';
import { control, type Launch, type Service, serviceName, succeeds } from './manager';

const UNLOAD = { looks: 100, everyMs: 250 };

const launchctl = (...args: string[]) => control('launchctl', ...args);

function element(tag: string, text: string): string {
  if (/[\x00-\x08\x0b\x0c\x0e-\x1f]/.test(text))
    throw new DroverError('INVALID_INPUT', 'A path or a variable has a control character. Remove it.');
  return `<${tag}>${text.replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`)}</${tag}>`;
}

/** Sessions must outlive the daemon (AbandonProcessGroup), and not be throttled as background work (ProcessType). */
function render(label: string, { argv, env }: Launch): string {
  const variables = Object.entries(env).map(([name, text]) => element('key', name) + element('string', text));
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${element('string', label)}
  <key>ProgramArguments</key>
  <array>
    ${argv.map((word) => element('string', word)).join('\n    ')}
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    ${variables.join('\n    ')}
  </dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>AbandonProcessGroup</key><true/>
  <key>ProcessType</key><string>Interactive</string>
</dict>
</plist>
`;
}

export function launchdService(home: Home): Service {
  const name = `local.${serviceName(home)}`;
  const file = join(homedir(), 'Library/LaunchAgents', `${name}.plist`);
  const domain = `gui/${process.getuid?.()}`;
  const target = `${domain}/${name}`;
  const isLoaded = () => succeeds(launchctl('print', target));

  async function unload(): Promise<void> {
    if (!(await isLoaded())) return;
    await launchctl('bootout', target);
    // It may return before the job has gone, and loading it again would then fail.
    for (let look = 0; look < UNLOAD.looks && (await isLoaded()); look++) await sleep(UNLOAD.everyMs);
  }

  return {
    manager: 'launchd',
    name,
    file,
    advice: "Log in at the Mac's desktop as this user.",
    render: (launch) => render(name, launch),
    argument: (word) => element('string', word),
    reach: () => launchctl('print-disabled', domain),
    async enable() {
      // launchd reads the file only as it loads the job, which `start` does.
      await unload();
      await launchctl('enable', target);
    },
    async start() {
      if (await isLoaded()) await launchctl('kickstart', '-k', target);
      else await launchctl('bootstrap', domain, file);
    },
    disable: unload,
    async pid() {
      const printed = await launchctl('print', target).catch(() => '');
      return Number(/^\s*pid = (\d+)$/m.exec(printed)?.[1]) || undefined;
    },
  };
}
