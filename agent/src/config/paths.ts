import { isRecord } from '@drover/schemas/record';

export type KeyPath = readonly string[];

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  for (const key in value) if (nestsDeeperThan(value[key as keyof object], levels - 1)) return true;
  return false;
}

/** `record[key]`, for keys that people choose: "constructor" must not find `Object`. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function valueAt(root: unknown, path: KeyPath): unknown {
  return path.reduce((value, key) => (isRecord(value) ? own(value, key) : undefined), root);
}

/** Sets a nested key. `undefined` removes it, and any parents that it leaves empty. */
export function setAt(root: Record<string, unknown>, [key, ...rest]: KeyPath, value: unknown): void {
  if (key === undefined) return;
  let next = value;
  if (rest.length > 0) {
    const existing = own(root, key);
    if (value === undefined && !isRecord(existing)) return;
    const child = isRecord(existing) ? existing : {};
    setAt(child, rest, value);
    next = Object.keys(child).length > 0 ? child : undefined;
  }
  if (next === undefined) delete root[key];
  // Assigning to "__proto__" would change the prototype.
  else
    Object.defineProperty(root, key, { value: next, enumerable: true, writable: true, configurable: true });
}
