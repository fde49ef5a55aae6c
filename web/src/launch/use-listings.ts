import type { ProviderListing } from '@drover/schemas/provider';
import { useEffect, useState } from 'react';
import { machineClient } from '../relay/clients';
import { keepSubscribed, type Live } from '../relay/live';

export type Listings = Readonly<Record<string, Live<ProviderListing>>>;

/** The providers of several machines, by machine. */
export function useListings(machineIds: string[]): Listings {
  const [listings, setListings] = useState<Listings>({});
  const ids = [...new Set(machineIds)].sort().join(' ');
  useEffect(() => {
    const stops = ids
      .split(' ')
      .filter(Boolean)
      .map((id) =>
        keepSubscribed<ProviderListing>(
          (observer) => machineClient(id).providers.watch.subscribe(undefined, observer),
          {
            onData: (data) => setListings((all) => ({ ...all, [id]: { data } })),
            onError: (error) => setListings((all) => ({ ...all, [id]: { ...all[id], error } })),
          },
        ),
      );
    return () => {
      for (const stop of stops) stop();
    };
  }, [ids]);
  return listings;
}
