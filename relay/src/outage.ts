import { type ReasonCode, reasonOf } from '@drover/schemas/errors';

const OUTAGES: ReasonCode[] = ['DISK_FULL', 'DATABASE_UNAVAILABLE'];

/** Whether the database could not be written for a reason that passes, so that it is worth asking again. */
export const isOutage = (error: unknown): boolean => OUTAGES.includes(reasonOf(error).code);
