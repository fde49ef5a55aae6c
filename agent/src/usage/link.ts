/** What the relay itself calls. */
export const usageLinkProcedures = {};
