/** What the relay itself calls. */
export const configurationLinkProcedures = {};
