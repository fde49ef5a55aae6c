import { Identifier } from '@drover/schemas/adapter';
import { SecretRef } from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import type { z } from 'zod';
import { type ReportOptions, report, table } from '../cli/output';
import { openHome } from '../home';
import { readValue } from './read-value';
import { type SecretInfo, SecretStore } from './store';

export interface SecretOptions extends ReportOptions {
  adapter?: string[];
}

/** What was typed is never repeated, since it may be the secret. */
function checked(what: string, schema: z.ZodType<string>, typed: string): string {
  const { data, error } = schema.safeParse(typed.trim());
  if (data === undefined) {
    throw new DroverError('INVALID_INPUT', `The ${what} is not valid. ${error.issues[0]?.message}.`);
  }
  return data;
}

const refOf = (typed: string) => checked('reference', SecretRef, typed);
const adaptersOf = ({ adapter = [] }: SecretOptions) =>
  adapter.flatMap((ids) => ids.split(',')).map((id) => checked('adapter id', Identifier, id.toLowerCase()));

const openSecrets = () => new SecretStore(openHome());

const describeGrants = ({ ref, adapters }: SecretInfo) =>
  adapters.length > 0
    ? `${ref} is granted to ${adapters.join(', ')}.`
    : `No adapter can use ${ref}. To allow one, run: drover secret grant ${ref} --adapter ID`;

export async function set(typed: string, options: SecretOptions): Promise<void> {
  const [ref, adapters] = [refOf(typed), adaptersOf(options)];
  const value = await readValue(ref);
  report(options, await openSecrets().set(ref, value, adapters), (info) => `Saved. ${describeGrants(info)}`);
  if (value !== value.trim()) console.error('⚠ The value starts or ends with white space, which was kept.');
}

export async function grant(ref: string, options: SecretOptions): Promise<void> {
  report(options, await openSecrets().grant(refOf(ref), adaptersOf(options)), describeGrants);
}

export async function revoke(ref: string, options: SecretOptions): Promise<void> {
  report(options, await openSecrets().revoke(refOf(ref), adaptersOf(options)), describeGrants);
}

export async function remove(ref: string, options: SecretOptions): Promise<void> {
  report(options, await openSecrets().remove(refOf(ref)), (info) => `Removed ${info.ref}.`);
}

export function list(options: ReportOptions): void {
  report(options, openSecrets().list(), (secrets) => {
    if (secrets.length === 0) return 'No secrets yet. To add one, run: drover secret set REF --adapter ID';
    const rows = secrets.map(({ ref, adapters, updatedAt }) => [
      ref,
      adapters.join(', ') || '-',
      new Date(updatedAt).toLocaleString(),
    ]);
    return table(['REFERENCE', 'GRANTED TO', 'SET'], rows);
  });
}
