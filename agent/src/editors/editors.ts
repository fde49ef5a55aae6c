import type { Reason } from '@drover/schemas/errors';
import { own } from '../config/paths';
import type { Config } from '../config/schema';
import type { Entry } from '../providers/layers';
import { environmentOf } from '../providers/program';
import { chooseSpec } from '../providers/specs';
import { faultOf, isEnabled, type Standing } from '../providers/standing';
import { type Editor, type EditorAccess, NO_ACCESS } from './access';
import { webviewPatternOf } from './manifest';

const SCRIPT_TIMEOUT_MS = 10_000;

interface EditorsOptions {
  config(): Config;
  entries(): Iterable<Entry>;
  /** How a provider stands by its own files and program. */
  standing(entry: Entry): Standing;
  version(type: string): string | null;
  changed(): void;
}

const portsOf = ({ provider }: Entry) => provider.manifest?.cdpPorts ?? [];

/** Which editors each `ide` and `extension` provider may drive on this machine. */
export class Editors {
  readonly #answering = new Set<number>();

  constructor(private readonly options: EditorsOptions) {}

  /** The providers that declare its editors: itself, or for an extension the enabled `ide` providers. */
  hostsOf(entry: Entry): Entry[] {
    if (portsOf(entry).length > 0) return [entry];
    const config = this.options.config();
    const choice = ({ provider }: Entry) =>
      own(own(config.ideSettings, provider.type)?.extensions, entry.provider.type)?.enabled;
    const all = [...this.options.entries()].filter(
      (each) => each.provider.category === 'ide' && !each.conflict && portsOf(each).length > 0,
    );
    const wanted = all.some(choice) ? all.filter(choice) : all.filter((each) => choice(each) !== false);
    return wanted.filter(({ provider }) => isEnabled(provider, config));
  }

  /** An editor that Drover could not start can still be attached to, so its ports are asked. */
  async look(entries: Entry[]): Promise<void> {
    const config = this.options.config();
    const hosts = entries
      .filter(({ provider }) => isEnabled(provider, config))
      .flatMap((entry) => this.hostsOf(entry))
      .filter((host) => !this.options.standing(host).executable);
    const ports = [...new Set(hosts.flatMap(portsOf))];
    if (ports.length === 0) return;
    const { windowsOn } = await import('./cdp/windows');
    await Promise.all(
      ports.map(async (port) => {
        const answers = Array.isArray(await windowsOn(port));
        if (answers === this.#answering.has(port)) return;
        this.#answering[answers ? 'add' : 'delete'](port);
        this.options.changed();
      }),
    );
  }

  /** Corrects a provider's own standing by that of its editors. */
  standing(entry: Entry, alone: Standing): Standing {
    if (faultOf(entry)) return alone;
    const { type, scripts } = entry.provider;
    const hosts = this.hostsOf(entry);
    const present = hosts.filter(
      (host) =>
        (host === entry ? alone : this.options.standing(host)).executable ||
        (alone.enabled && portsOf(host).some((port) => this.#answering.has(port))),
    );
    const incompatible = present.length > 0 && !present.some((host) => this.#scriptsFor(entry, host));
    const unsuited: Reason = {
      code: 'PROVIDER_INVALID',
      message: `${type} has no scripts for this version of the editor, only for ${scripts.map(({ range }) => range).join(', ')}.`,
    };
    const absent = present.length === 0 ? (alone.obstacle ?? absence(entry, hosts)) : undefined;
    const obstacle = incompatible ? unsuited : absent;
    const unavailable = alone.enabled ? obstacle : alone.unavailable;
    return { ...alone, hasEditor: present.length > 0, incompatible, obstacle, unavailable };
  }

  /** Nothing of a provider that is not enabled gets into this. */
  accessOf(entry: Entry | undefined): EditorAccess {
    const manifest = entry?.provider.manifest;
    const config = this.options.config();
    if (!entry || !manifest || faultOf(entry) || !isEnabled(entry.provider, config)) return NO_ACCESS;
    return {
      editors: this.hostsOf(entry).flatMap((host) => this.#editorOf(entry, host) ?? []),
      webviewPattern: manifest.category === 'extension' ? webviewPatternOf(manifest) : undefined,
      webviewText: manifest.webviewMatchText,
      inputSelector: manifest.inputMethod === 'cdp-type-and-send' ? manifest.inputSelector : undefined,
      ownWindowOnly: config.policy.allowedFolders !== undefined,
      controls: manifest.controls ?? [],
      timeoutMs: manifest.scriptTimeoutMs ?? SCRIPT_TIMEOUT_MS,
    };
  }

  #scriptsFor(entry: Entry, host: Entry) {
    return chooseSpec(entry.provider.scripts, this.options.version(host.provider.type))?.set;
  }

  #editorOf(entry: Entry, host: Entry): Editor | undefined {
    const { name, manifest } = host.provider;
    const { program, executable: command } = this.options.standing(host);
    const scripts = this.#scriptsFor(entry, host);
    const processNames = [manifest?.processNames?.[process.platform] ?? []].flat();
    const start =
      program && command
        ? { command, args: program.args, env: environmentOf(program), processNames }
        : undefined;
    return scripts && { name, ports: portsOf(host), filter: manifest?.targetFilter, program: start, scripts };
  }
}

function absence({ provider }: Entry, [host]: Entry[]): Reason {
  const message = host
    ? `${host.provider.name} is not running, and Drover has no program to start it with. Start it with --remote-debugging-port=${portsOf(host)[0]}.`
    : `${provider.type} runs inside an editor. Enable that editor's ide provider too.`;
  return { code: 'EDITOR_UNREACHABLE', message };
}
