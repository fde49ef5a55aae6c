import { useSearchParams } from 'next/navigation';
import { replaceAddress } from './relay-address';

/** Changes the address's query in place. An empty value removes its parameter. */
export function setUrlParams(changes: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  replaceAddress(url.href);
}

export function useUrlParam(name: string): [string, (value: string) => void] {
  return [useSearchParams().get(name) ?? '', (value) => setUrlParams({ [name]: value })];
}
