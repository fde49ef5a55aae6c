import type { Reason } from '@drover/schemas/errors';
import { CircleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from './empty-state';
import { SkeletonRows } from './skeleton';

/** Stands in for data that has not come: still loading, out of reach, or refused. */
export function Unloaded({ what, error, action }: { what: string; error?: Reason; action?: ReactNode }) {
  if (!error) return <SkeletonRows />;
  if (error.code === 'CONNECTION_LOST') {
    return (
      <EmptyState icon={WifiOff} title="No connection to the relay">
        {what} will show here once it is back.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={CircleAlert} title={`${what} could not be loaded`} action={action}>
      {error.message}
    </EmptyState>
  );
}
