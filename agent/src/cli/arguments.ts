import { InvalidArgumentError } from 'commander';

/** Timers overflow not far above this. */
const MAX_NUMBER = 2_000_000;

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= MAX_NUMBER))
    throw new InvalidArgumentError(`Give a number above 0, up to ${MAX_NUMBER}.`);
  return value;
}
