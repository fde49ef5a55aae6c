import { type Logger, pino } from 'pino';

export type Log = Logger;

/** JSON lines on stderr, so that stdout carries only what a command reports. */
export const createLog = (level: string): Log => pino({ level }, process.stderr);
