import { createHash } from 'node:crypto';
import { Identifier } from '@drover/schemas/adapter';
import { SecretRef } from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';
import { JsonFileError, MAX_FILE_BYTES, parseObject, readText } from '../config/json-file';
import { withLock } from '../config/lock';
import type { Home } from '../home';
import { replaceFile } from '../local/replace-file';

const FILE = 'secrets.json';
const FORMAT = 1;

const Secret = z.object({
  ref: SecretRef,
  value: z.string().min(1),
  adapters: z.array(Identifier),
  updatedAt: z.number(),
});
type Secret = z.infer<typeof Secret>;
const Stored = z.object({ format: z.literal(FORMAT), secrets: z.array(Secret) });

/** All that may be shown of a secret. */
export type SecretInfo = Omit<Secret, 'value'>;

const infoOf = ({ ref, adapters, updatedAt }: Secret): SecretInfo => ({ ref, adapters, updatedAt });
const union = (first: string[], second: string[]) => [...new Set([...first, ...second])].sort();

const unreadable = (cause: string) =>
  new DroverError('SECRET_UNAVAILABLE', `The machine's ${FILE} cannot be used. ${cause}`);

/** This machine's secrets. Every read looks at the file, so the commands need no daemon. */
export class SecretStore {
  constructor(private readonly home: Home) {}

  /** The value for each of a configuration's `secret_refs`, if all are granted to the adapter. */
  resolve(adapterId: string, refs: Record<string, string>): Record<string, string> {
    const wanted = Object.entries(refs);
    const granted = wanted.length > 0 ? this.#grantedTo(adapterId) : [];
    return Object.fromEntries(
      wanted.map(([name, ref]) => {
        const secret = granted.find((each) => each.ref === ref);
        if (secret) return [name, secret.value];
        // The same for unset and not granted: which secrets a machine holds is its own business.
        throw new DroverError(
          'SECRET_UNAVAILABLE',
          `The secret "${ref}" is not set for this adapter. On the machine, run: drover secret set ${ref} --adapter ${adapterId}`,
        );
      }),
    );
  }

  /** Every value that the adapter may be given, for redaction. A broken file gives it none. */
  valuesFor(adapterId: string): string[] {
    try {
      return this.#grantedTo(adapterId).map(({ value }) => value);
    } catch (error) {
      if (error instanceof DroverError) return [];
      throw error;
    }
  }

  /** Changes when the file does. It is a hash of the secrets, so it stays on the machine. */
  signature(): string {
    try {
      return createHash('sha256')
        .update(readText(this.home.secrets) ?? '')
        .digest('hex');
    } catch (error) {
      if (error instanceof JsonFileError) return error.message;
      throw error;
    }
  }

  list(): SecretInfo[] {
    return this.#read().map(infoOf);
  }

  /** Sets or replaces a value. It stays granted to the adapters that had the old one. */
  set(ref: string, value: string, adapters: string[]): Promise<SecretInfo> {
    return this.#update((secrets) => {
      const granted = union(secrets.get(ref)?.adapters ?? [], adapters);
      const secret = { ref, value, adapters: granted, updatedAt: Date.now() };
      secrets.set(ref, secret);
      return secret;
    });
  }

  grant(ref: string, adapters: string[]): Promise<SecretInfo> {
    return this.#change(ref, (secret) => {
      secret.adapters = union(secret.adapters, adapters);
    });
  }

  revoke(ref: string, adapters: string[]): Promise<SecretInfo> {
    return this.#change(ref, (secret) => {
      // A mistyped id must not leave someone believing that a grant is gone.
      if (!adapters.every((id) => secret.adapters.includes(id))) {
        const holders = secret.adapters.join(', ') || 'no adapter';
        throw new DroverError('NOT_FOUND', `"${ref}" has no such grant. It is granted to ${holders}.`);
      }
      secret.adapters = secret.adapters.filter((id) => !adapters.includes(id));
    });
  }

  /** Takes back every grant to these adapters. */
  async revokeAll(adapters: string[]): Promise<void> {
    for (const secret of this.list()) {
      const granted = secret.adapters.filter((id) => adapters.includes(id));
      if (granted.length > 0) await this.revoke(secret.ref, granted);
    }
  }

  remove(ref: string): Promise<SecretInfo> {
    return this.#change(ref, (_secret, secrets) => void secrets.delete(ref));
  }

  #grantedTo(adapterId: string): Secret[] {
    return this.#read().filter(({ adapters }) => adapters.includes(adapterId));
  }

  #change(ref: string, edit: (secret: Secret, secrets: Map<string, Secret>) => void): Promise<SecretInfo> {
    return this.#update((secrets) => {
      const secret = secrets.get(ref);
      if (!secret)
        throw new DroverError('NOT_FOUND', 'No secret has that reference. See: drover secret list');
      edit(secret, secrets);
      return secret;
    });
  }

  #update(edit: (secrets: Map<string, Secret>) => Secret): Promise<SecretInfo> {
    return withLock(this.home.secrets, async () => {
      const secrets = new Map(this.#read().map((secret) => [secret.ref, secret]));
      const changed = edit(secrets);
      const sorted = [...secrets.values()].sort((a, b) => (a.ref < b.ref ? -1 : 1));
      const text = `${JSON.stringify({ format: FORMAT, secrets: sorted }, null, 2)}\n`;
      if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
        throw new DroverError('LIMIT_EXCEEDED', `${FILE} would be larger than 1 MiB. Remove a secret first.`);
      }
      await replaceFile(this.home.secrets, text).catch((cause: NodeJS.ErrnoException) => {
        throw new DroverError('CONFIG_INVALID', `${FILE} could not be saved (${cause.code}).`, { cause });
      });
      return infoOf(changed);
    });
  }

  #read(): Secret[] {
    let json: Record<string, unknown>;
    try {
      const text = readText(this.home.secrets);
      if (text === undefined) return [];
      json = parseObject(text);
    } catch (error) {
      if (!(error instanceof JsonFileError)) throw error;
      throw unreadable(`${error.line ? `Line ${error.line}: ` : ''}${error.message}`);
    }
    if (typeof json.format === 'number' && json.format > FORMAT) {
      throw unreadable('A later version of Drover wrote it. Upgrade Drover.');
    }
    const { data } = Stored.safeParse(json);
    if (!data) throw unreadable('It is not as Drover wrote it. Delete it, and set the secrets again.');
    return data.secrets;
  }
}
