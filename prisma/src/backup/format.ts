/**
 * A backup is lines of JSON: a header; for each table, a line that describes it and then its rows, as arrays
 * of PostgreSQL's text for each value; and a last line that counts the rows. It holds no SQL.
 */
export const FORMAT = { name: 'drover-backup', version: 1 };

export interface Header {
  format: string;
  version: number;
  createdAt: string;
  /** The hash of each migration that the database had run, in order. */
  migrations: string[];
}

export interface TableLine {
  table: string;
  columns: string[];
  /** By column, the last number that its sequence gave. */
  sequences: Record<string, string>;
}

export interface EndLine {
  rows: number;
}

export interface Summary {
  createdAt: string;
  tables: number;
  rows: number;
}

export class BackupError extends Error {
  override readonly name = 'BackupError';

  constructor(
    readonly problem: 'empty' | 'foreign' | 'damaged' | 'newer' | 'unknownDatabase' | 'occupied',
    options?: ErrorOptions,
  ) {
    super(problem, options);
  }
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function readHeader(line = ''): Header {
  const header = parseLine(line) as Partial<Header> | undefined;
  if (header?.format !== FORMAT.name) throw new BackupError('foreign');
  if (Number(header.version) > FORMAT.version) throw new BackupError('newer');
  if (
    header.version !== FORMAT.version ||
    !Array.isArray(header.migrations) ||
    header.migrations.length === 0
  ) {
    throw new BackupError('damaged');
  }
  return header as Header;
}

/** `applied` must be the first of `known`, or the tables are not ones that this version can make or read. */
export function checkMigrations(
  applied: string[],
  known: { hash: string }[],
  problem: BackupError['problem'],
): void {
  if (applied.some((hash, index) => hash !== known[index]?.hash)) throw new BackupError(problem);
}
