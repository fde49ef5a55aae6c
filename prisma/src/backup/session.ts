/** Runs one statement, and resolves to its rows. Every column must be text. */
export type Sql = (text: string, ...values: string[]) => Promise<string[][]>;

/** Runs `act` in one transaction that has no time limit, and undoes it if `act` throws. */
export type Transact = <T>(act: (sql: Sql) => Promise<T>) => Promise<T>;

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** Several statements as one, which is all that the embedded database takes at a time. */
export const script = (text: string) => `DO $block$ BEGIN EXECUTE $script$${text}$script$; END $block$`;

/** Values cross as text, so both ends must write and read it alike, however their servers are set. */
export const PORTABLE_TEXT = script(`
  SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL TimeZone = 'UTC'; SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
