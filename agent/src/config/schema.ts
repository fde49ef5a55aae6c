import { z } from 'zod';

export const CONFIG_VERSION = 1;

const Flag = z.boolean('Use true or false, without quotes');
const Text = z.string('Use text in double quotes').regex(/^[^\0]*$/, 'Must not contain NUL');
const Path = Text.trim();
const ProviderType = z.string().regex(/^[a-z0-9][a-z0-9-]*$/);
const byType = <T extends z.ZodType>(value: T) =>
  z.record(ProviderType, value, 'Use an object whose keys are provider types, in lower case').default({});

const Policy = z.strictObject({
  allowRemoteSources: Flag.default(true).describe(
    'Whether people may change sources and the provider folder through the relay.',
  ),
  allowRemoteProviderSettings: Flag.default(true).describe(
    'Whether people may enable providers and change their settings through the relay.',
  ),
  pinUpstream: Flag.default(false).describe('Use only the built-in providers that came with this package.'),
  allowedFolders: z
    .array(
      Path.regex(/^(\/|~\/|~$)/, 'Use a full path, starting with "/" or "~/"'),
      'Use a list, such as ["~/work"]',
    )
    .optional()
    .describe('The only folders that can be browsed and launched in. Absent allows all, and empty none.'),
});

const MachineProvider = z.strictObject({
  enabled: Flag.default(false).describe('Whether the provider may run on this machine.'),
  executable: Path.optional().describe("A program name or full path to run instead of the provider's own."),
  args: z
    .array(Text, 'Use a list, such as ["--quiet"]')
    .optional()
    .describe("Arguments to use instead of the provider's own."),
  skipSignInCheck: Flag.optional().describe(
    'Do not ask the program whether it is signed in: it is then unverified.',
  ),
});

const upTo = (max: number) => {
  const advice = `Use a whole number from 1 to ${max}, without quotes`;
  return z.int(advice).min(1, advice).max(max, advice);
};

const Recordings = z.strictObject({
  byDefault: Flag.default(false).describe('Whether to record a session whose launch does not say.'),
  keystrokes: Flag.default(false).describe('Whether to record what is typed too, passwords included.'),
  maxFileMiB: upTo(64).default(16).describe('The size at which a recording continues in a new file.'),
  maxTotalMiB: upTo(1_000_000).default(1024).describe("The size of all of this machine's recordings."),
  maxAgeDays: upTo(3650).default(14).describe('How long a recording is kept after its end.'),
});
export type RecordingSettings = z.output<typeof Recordings>;

/** Strict, so that unknown keys are noticed. `checkConfig` decides which of them are only warnings. */
export const Config = z
  .strictObject({
    $schema: Text.optional().describe('Where an editor finds this schema.'),
    version: z
      .literal(
        CONFIG_VERSION,
        `Use the number ${CONFIG_VERSION}, without quotes. Upgrade Drover to read a later version`,
      )
      .default(CONFIG_VERSION)
      .describe('The version of this format.'),
    providerDir: Path.nullish().describe('A folder of providers to use instead of providers/ in the home.'),
    providerSourceMode: Text.trim()
      .toLowerCase()
      .pipe(z.enum(['normal', 'no-upstream'], 'Use "normal" or "no-upstream"'))
      .optional()
      .meta({
        description: '"no-upstream" neither syncs nor loads the built-in providers.',
        enum: ['normal', 'no-upstream'],
      }),
    disableUpstream: Flag.optional().describe('The old spelling of "no-upstream". providerSourceMode wins.'),
    remoteProviderDir: z
      .strictObject({
        dir: Path.describe('The providerDir that was set through the relay.'),
        enabled: z.array(ProviderType).describe('The providers in it that have been enabled since.'),
      })
      .optional()
      .describe('Kept by Drover, so that providers in a remotely chosen folder start out disabled.'),
    machineProviders: byType(MachineProvider).describe('How each provider runs on this machine, by type.'),
    machineAdapters: z
      .record(
        z.string().regex(/^[a-z][a-z0-9._:-]*$/),
        z.strictObject({ enabled: Flag.describe('Whether it may run on this machine.') }),
        'Use an object whose keys are adapter ids, in lower case',
      )
      .default({})
      .describe('Switches for adapters, by id, and for their configurations, by ADAPTER:CONFIGURATION.'),
    providerSettings: byType(z.record(z.string(), z.unknown(), 'Use an object')).describe(
      'Values for the settings that each provider declares, by type.',
    ),
    ideSettings: byType(
      z.strictObject({
        extensions: byType(
          z.strictObject({ enabled: Flag.default(false).describe('Whether this IDE uses the extension.') }),
        ).describe('Extension providers, by type.'),
      }),
    ).describe('Settings for each IDE provider, by type.'),
    recordings: Recordings.prefault({}).describe("How sessions' terminals are recorded on this machine."),
    policy: Policy.prefault({}).describe(
      'What people may do through the relay. Only changed on the machine.',
    ),
  })
  .meta({ title: 'Drover machine configuration', description: "config.json in a machine's Drover home." })
  .transform(({ disableUpstream, providerDir, providerSourceMode, ...rest }) => ({
    ...rest,
    providerDir: providerDir || undefined,
    providerSourceMode: providerSourceMode ?? (disableUpstream ? 'no-upstream' : 'normal'),
  }));
export type Config = z.output<typeof Config>;

export const KNOWN_KEYS = [Config.in, Policy, MachineProvider, Recordings].flatMap(({ shape }) =>
  Object.keys(shape),
);

export const DEFAULT_CONFIG = Config.parse({});

/** In force while the file has never been readable, since it may hold a policy. */
export const CLOSED_CONFIG = Config.parse({
  policy: {
    allowRemoteSources: false,
    allowRemoteProviderSettings: false,
    pinUpstream: true,
    allowedFolders: [],
  },
});

/** The content of schemas/v1/config.schema.json. */
export const configJsonSchema = () => z.toJSONSchema(Config, { target: 'draft-7', io: 'input' });
