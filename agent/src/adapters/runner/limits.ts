/** Apart from the protocol's schemas, so that an adapter's process does not load Zod for it. */
export const MAX_USAGE_REPORTS = 1000;
