import { Facts } from '../ui/facts';
import { ActionModal } from '../ui/modal';
import { someNames } from '../ui/some-names';

interface RemoveSourceProps {
  name: string;
  types: string[];
  /** The names of those that have it. */
  machines: string[];
  run(): Promise<unknown>;
  onClose(): void;
}

export function RemoveSource({ name, types, machines, ...modal }: RemoveSourceProps) {
  const inUse = machines.length > 0;
  return (
    <ActionModal
      {...modal}
      title={`Remove “${name}”?`}
      description={
        inUse
          ? 'Its providers leave these machines, and its history is forgotten. Sessions that are running keep running.'
          : 'No machine that you can see has it. Its review and history are forgotten.'
      }
      verb="Remove source"
      destructive
    >
      {inUse && (
        <div className="rounded-lg border bg-sunken p-3">
          <Facts facts={{ Providers: someNames(types) || undefined, Machines: someNames(machines) }} />
        </div>
      )}
    </ActionModal>
  );
}
