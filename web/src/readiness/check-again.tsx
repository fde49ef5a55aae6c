import type { MachineView } from '@drover/schemas/machine';
import { useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { useDenial } from '../account/account';
import { useUnreachable } from '../fleet/store';
import { machineApi } from '../relay/clients';
import { Button, type ButtonProps } from '../ui/button';

interface CheckAgainProps extends Pick<ButtonProps, 'size' | 'variant' | 'className'> {
  machine: MachineView;
  /** Without one, every enabled provider is checked. */
  provider?: { type: string; name: string };
}

/** The new result arrives through the page's subscription, as it does on every other page. */
export function CheckAgain({ machine, provider, ...look }: CheckAgainProps) {
  const denied = useDenial('providers.detect', machine);
  const unreachable = useUnreachable(machine);
  const detect = useMutation(machineApi(machine.id).providers.detect.mutationOptions());
  const iconOnly = look.size === 'icon' || look.size === 'smallIcon';
  return (
    <Button
      {...look}
      icon={RotateCw}
      aria-label={`Check again: ${provider?.name ?? machine.name}`}
      hint={iconOnly ? 'Check again' : undefined}
      denied={denied ?? unreachable}
      busy={detect.isPending}
      onClick={() => detect.mutate({ type: provider?.type })}
    >
      {!iconOnly && 'Check again'}
    </Button>
  );
}
