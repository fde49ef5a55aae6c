import { newId } from '@drover/schemas/ids';
import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useState } from 'react';
import { useDenial } from '../account/account';
import { useUnreachable } from '../fleet/store';
import { useLaunchRefusal } from '../machines/capacity';
import { useProviders } from '../providers/use-providers';
import { machineApi } from '../relay/clients';
import { Button } from '../ui/button';

/** Shows only if the session's provider can resume. */
export function ResumeButton({ session, machine }: { session: FleetSession; machine: MachineView }) {
  const denied = useDenial('sessions.resume', machine);
  const unreachable = useUnreachable(machine);
  const noRoom = useLaunchRefusal(machine);
  const provider = useProviders(machine.id).data?.providers.find(
    ({ type }) => type === session.provider.type,
  );
  const resume = useMutation(machineApi(machine.id).sessions.resume.mutationOptions());
  const [resumeId] = useState(newId);
  if (!provider?.canResume.byId && !provider?.canResume.latest) return null;
  return (
    <Button
      size="small"
      variant="primary"
      icon={Play}
      busy={resume.isPending}
      denied={denied ?? unreachable ?? noRoom ?? provider.unavailable?.message}
      onClick={() => resume.mutate({ sessionId: session.id, resumeId })}
    >
      Resume
    </Button>
  );
}
