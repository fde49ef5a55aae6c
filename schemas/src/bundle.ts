import { z } from 'zod';

/** Machines fetch the built-in providers here, with their credential. */
export const BUNDLE_PATH = '/api/provider-bundle';
/** The answer to `?have=VERSION`, unless the relay's version is higher. */
export const NOTHING_NEWER = { nothingNewer: true };
export const BUNDLE_FILE = 'provider-bundle.json';
export const BUNDLE_FORMAT = 1;
export const MAX_BUNDLE_BYTES = 16 * 1024 * 1024;

/** `<category>/<type>/….<extension>`. No part starts with a dot, so none leads out of the folder. */
const filesOf = (extension: string) =>
  z
    .record(
      z.string().regex(new RegExp(String.raw`^(?:\w[\w.-]{0,99}/){2,5}\w[\w.-]{0,99}\.${extension}$`)),
      z.string(),
    )
    .refine((files) => Object.keys(files).length <= 5000);

export const ProviderBundle = z.object({
  format: z.literal(BUNDLE_FORMAT),
  /** Semantic. A machine never takes one that is older than its own. */
  version: z.string().regex(/^\d{1,9}\.\d{1,9}\.\d{1,9}$/),
  files: filesOf('json'),
  /** Apart from `files`, where an older daemon would refuse them. */
  recordings: filesOf('cast').optional(),
});
export type ProviderBundle = z.infer<typeof ProviderBundle>;
