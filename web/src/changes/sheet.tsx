import { Clock } from 'lucide-react';
import { ActionModal, type ActionModalProps } from '../ui/modal';
import { Notice } from '../ui/notice';

interface SheetProps extends ActionModalProps {
  /** Whether the machine has yet to confirm it. */
  waiting?: boolean;
}

/** A form within a thumb's reach. */
export function Sheet({ waiting, children, ...action }: SheetProps) {
  return (
    <ActionModal wide low {...action}>
      {children}
      {waiting && (
        <Notice icon={Clock}>
          The machine has not confirmed it yet. It may finish even if you close this, and cannot happen twice.
        </Notice>
      )}
    </ActionModal>
  );
}
