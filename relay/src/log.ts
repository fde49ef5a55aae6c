import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import { TOKEN_PREFIXES } from './tokens';

export type Log = Logger;

const MAX_CAUSES = 4;
const TOKEN = new RegExp(`(${Object.values(TOKEN_PREFIXES).join('|')})[0-9a-f]{16,}`, 'g');
const URL_CREDENTIALS = /(:\/\/)[^\s"\\/]+@/g;

/** Leaves out an error's other fields, in which a database driver puts the row that it refused. */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, code, cause } = error as NodeJS.ErrnoException;
  // Prisma prints the call's arguments above the line that says what is wrong with them.
  const message = type.startsWith('PrismaClient') ? error.message.trim().split('\n').at(-1) : error.message;
  const stack = error.stack?.replace(error.message, '').split('\n').slice(1).join('\n');
  const followed = cause instanceof Error && depth < MAX_CAUSES;
  return { type, code, message, stack, cause: followed ? describeError(cause, depth + 1) : undefined };
}

/** JSON lines on stderr, so that stdout carries only what a command reports. */
export const createLog = (level: string, destination: DestinationStream = process.stderr): Log =>
  pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error) => describeError(error) },
      hooks: { streamWrite: (line) => line.replace(TOKEN, '$1…').replace(URL_CREDENTIALS, '$1…@') },
    },
    destination,
  );
