import { FolderPath } from '@drover/schemas/fields';
import { watchValue } from '@drover/schemas/wire/feed';
import { z } from 'zod';
import { procedure, router } from '../daemon/trpc';
import { detect, detectEnabled, overrideProvider, setEnabled, setSettings, setSourceConfig } from './actions';

/** Strict, because a request never carries a command, arguments or an environment. */
const ProviderRef = z.strictObject({ type: z.string().trim().min(1).max(128) });

const SettingValues = z.record(z.string().max(128), z.union([z.boolean(), z.number(), z.string(), z.null()]));

const SourceConfigInput = z.strictObject({
  providerDir: FolderPath.nullish(),
  providerSourceMode: z.enum(['normal', 'no-upstream']).optional(),
});

export const providersRouter = router({
  list: procedure.query(({ ctx }) => ctx.providers.recheck()),

  /** Yields the listing now and after each change. */
  watch: procedure.subscription(async function* ({ ctx: { providers }, signal }) {
    await providers.refresh();
    yield* watchValue(
      { read: () => providers.listing(), subscribe: (changed) => providers.onChange(changed) },
      signal,
    );
  }),

  /** Also reads the origins that are not watched. */
  reload: procedure.mutation(({ ctx }) => ctx.providers.reload()),

  setEnabled: procedure
    .input(ProviderRef.extend({ enabled: z.boolean() }))
    .mutation(({ ctx, input }) => setEnabled(ctx, input)),

  /** Changes the settings that it names. `null` puts one back to its default. */
  setSettings: procedure
    .input(ProviderRef.extend({ values: SettingValues }))
    .mutation(({ ctx, input }) => setSettings(ctx, input)),

  /** Copies a provider into the user folder, and returns where. */
  override: procedure.input(ProviderRef).mutation(({ ctx, input }) => overrideProvider(ctx, input.type)),

  /** Probes one provider or all. Through the relay, only enabled ones. */
  detect: procedure.input(ProviderRef.partial()).mutation(({ ctx, input }) => detect(ctx, input.type)),
});

export const providerCommandProcedures = {
  /** Takes effect at once, and returns the new listing. A blank `providerDir` is the default. */
  set_provider_source_config: procedure
    .input(SourceConfigInput)
    .mutation(({ ctx, input }) => setSourceConfig(ctx, input)),

  /** Refuses a disabled provider, whoever asks. */
  detect_provider: procedure.input(ProviderRef).mutation(({ ctx, input }) => detectEnabled(ctx, input.type)),
};
