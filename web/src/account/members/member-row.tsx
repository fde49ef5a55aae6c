import { reaches } from '@drover/schemas/roles';
import type { TeamMember } from '@drover/schemas/team';
import { ChevronDown, LogOut, UserRoundMinus } from 'lucide-react';
import { useState } from 'react';
import { useMachines } from '../../fleet/store';
import { relayClient } from '../../relay/clients';
import { useDisconnected } from '../../relay/use-disconnected';
import { Avatar, Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { Checkbox } from '../../ui/field';
import { ActionModal } from '../../ui/modal';
import { someNames } from '../../ui/some-names';
import { useAccount } from '../account';
import { Row, useActionDenial } from '../list-parts';
import { ROLE_WORDING, RoleField } from '../roles';
import { whileLeaving } from '../team';

interface ChangeProps {
  member: TeamMember;
  isSelf: boolean;
  denied: string | undefined;
  onClose(): void;
}

export function MemberRow({ member, all }: { member: TeamMember; all: TeamMember[] }) {
  const account = useAccount();
  const [open, setOpen] = useState<'role' | 'remove'>();
  const { name, email, role } = member;
  const isSelf = member.userId === account.user.id;
  const isLastOwner = role === 'owner' && all.filter((each) => each.role === 'owner').length === 1;
  const outranked = reaches(account.role, role) ? undefined : 'Only an owner can change or remove an owner.';
  const needed = isLastOwner ? 'A team needs an owner. Make someone else an owner first.' : undefined;
  const disconnected = useDisconnected();
  const roleDenied = useActionDenial('members.setRole') ?? outranked ?? needed;
  const removeDenied = isSelf ? (disconnected ?? needed) : roleDenied;
  const change = { member, isSelf, onClose: () => setOpen(undefined) };
  return (
    <Row
      icon={<Avatar name={name} />}
      title={
        <>
          {name} {isSelf && <Badge>You</Badge>}
        </>
      }
      detail={email}
    >
      <Button
        variant="ghost"
        aria-label={`${ROLE_WORDING[role].name}: change the role of ${name}`}
        denied={roleDenied}
        onClick={() => setOpen('role')}
      >
        {ROLE_WORDING[role].name}
        <ChevronDown className="size-3.5 text-faint" />
      </Button>
      <IconButton
        label={isSelf ? 'Leave team' : `Remove ${name}`}
        icon={isSelf ? LogOut : UserRoundMinus}
        denied={removeDenied}
        onClick={() => setOpen('remove')}
      />
      {open === 'role' && <RoleModal {...change} denied={roleDenied} />}
      {open === 'remove' && <RemoveModal {...change} denied={removeDenied} />}
    </Row>
  );
}

function RoleModal({ member: { name, email, role: current }, isSelf, ...modal }: ChangeProps) {
  const [role, setRole] = useState(current);
  return (
    <ActionModal
      {...modal}
      title={isSelf ? 'Change your role' : `Change the role of ${name}`}
      description={
        isSelf
          ? 'It applies at once, and you cannot raise it again yourself.'
          : 'It applies at once, also to their open pages and their API keys.'
      }
      verb="Change role"
      run={() => relayClient.members.setRole.mutate({ email, role })}
    >
      <RoleField value={role} onChange={setRole} />
    </ActionModal>
  );
}

function RemoveModal({ member: { userId, name, email }, isSelf, ...modal }: ChangeProps) {
  const { team } = useAccount();
  const [revokesShared, setRevokesShared] = useState(false);
  const shared = useMachines().filter(
    ({ owner, visibility }) => owner?.id === userId && visibility === 'shared',
  );
  const sharedMachines = revokesShared ? 'revoke' : 'keep';
  const their = isSelf ? 'Your' : 'Their';
  const leave = () =>
    whileLeaving(() => relayClient.members.leave.mutate({ teamId: team.id, sharedMachines }));
  return (
    <ActionModal
      {...modal}
      title={isSelf ? `Leave ${team.name}?` : `Remove ${name} from ${team.name}?`}
      description={`${their} API keys, unused invitations and private machines in this team are revoked at once. Sessions keep running, and pass to an owner.`}
      verb={isSelf ? 'Leave team' : 'Remove member'}
      destructive
      run={isSelf ? leave : () => relayClient.members.remove.mutate({ email, sharedMachines })}
    >
      {shared.length > 0 && (
        <label className="flex cursor-pointer gap-2.5 rounded-lg border bg-sunken p-3">
          <Checkbox
            className="mt-0.5"
            checked={revokesShared}
            onChange={(event) => setRevokesShared(event.target.checked)}
          />
          <span className="min-w-0 wrap-anywhere">
            <span className="font-medium">
              Also revoke {someNames(shared.map((machine) => machine.name))}
            </span>
            <span className="block text-soft">
              Otherwise the team can still use {their.toLowerCase()} shared machines, which pass to an owner.
            </span>
          </span>
        </label>
      )}
    </ActionModal>
  );
}
