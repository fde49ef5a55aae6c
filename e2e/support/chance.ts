import { createHash } from 'node:crypto';

export const SEED = process.env.DROVER_TEST_SEED ?? '1';

/** From 0 up to 1, and the same for the same seed and name. */
export const chance = (name: string) =>
  createHash('sha256').update(`${SEED} ${name}`).digest().readUInt32BE() / 2 ** 32;

export const pick = <T>(name: string, list: T[]): T => list[Math.floor(chance(name) * list.length)];

export const shuffled = <T>(name: string, list: T[]): T[] =>
  list
    .map((item, index) => ({ item, order: chance(`${name} ${index}`) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
