import { label } from '@drover/schemas/fields';
import { z } from 'zod';
import { procedure, router } from '../daemon/trpc';
import { getConfig, setConfig } from './access';
import { parseKey } from './keys';

const MAX_VALUE_LENGTH = 64 * 1024;

const KeyRef = z.strictObject({ key: label(400) });
const Text = z.string().max(MAX_VALUE_LENGTH);

export const configRouter = router({
  /** One key's value, which is null if unset, or with no key all that the caller may see. */
  get: procedure
    .input(KeyRef.partial())
    .query(({ ctx, input }) => getConfig(ctx, input.key === undefined ? [] : parseKey(input.key))),

  /** Text is read as the key's own kind of value. Returns the new value. */
  set: procedure
    .input(KeyRef.extend({ value: z.union([Text, z.boolean(), z.number()]) }))
    .mutation(({ ctx, input }) => setConfig(ctx, parseKey(input.key), input.value)),

  unset: procedure.input(KeyRef).mutation(({ ctx, input }) => setConfig(ctx, parseKey(input.key), undefined)),
});
