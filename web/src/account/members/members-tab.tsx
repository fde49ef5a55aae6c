import { LIMITS } from '@drover/schemas/limits';
import { Pencil, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { useUrlParam } from '../../browser/url';
import { relayClient } from '../../relay/clients';
import { usePageCommands } from '../../shell/commands';
import { Column, Toolbar } from '../../shell/page';
import { Button, IconButton } from '../../ui/button';
import { matchesQuery } from '../../ui/matches';
import { RenameModal } from '../../ui/modal';
import { SearchField } from '../../ui/search-field';
import { Section } from '../../ui/section';
import { Unloaded } from '../../ui/unloaded';
import { useAccount, useDenial } from '../account';
import { EmptyRow, useActionDenial } from '../list-parts';
import { Invitations, InviteModal } from './invitations';
import { MemberRow } from './member-row';
import { useMembers } from './use-members';

export function MembersTab() {
  const { team } = useAccount();
  const { data: members, error } = useMembers();
  const [query] = useUrlParam('q');
  const [inviting, setInviting] = useUrlParam('invite');
  const [isRenaming, setRenaming] = useState(false);
  const seesInvitations = !useDenial('invitations.watch');
  const inviteDenied = useActionDenial('invitations.create');
  const renameDenied = useActionDenial('team.rename');
  const rename = () => setRenaming(true);
  usePageCommands([{ label: 'Rename team', icon: Pencil, denied: renameDenied, run: rename }]);
  if (!members) return <Unloaded what="The members" error={error} />;

  const shown = members.filter(({ name, email, role }) => matchesQuery(query, [name, email, role]));
  return (
    <>
      <Toolbar>
        <SearchField label="Filter members" />
        <Button
          variant="primary"
          icon={UserRoundPlus}
          className="ml-auto"
          denied={inviteDenied}
          onClick={() => setInviting('1')}
        >
          Invite
        </Button>
      </Toolbar>
      <Column>
        <Section
          title={`Members of ${team.name}`}
          action={<IconButton label="Rename team" icon={Pencil} denied={renameDenied} onClick={rename} />}
        >
          {shown.map((member) => (
            <MemberRow key={member.userId} member={member} all={members} />
          ))}
          {shown.length === 0 && <EmptyRow>Nobody matches the filter.</EmptyRow>}
        </Section>
        {seesInvitations && <Invitations />}
      </Column>
      {inviting && <InviteModal onClose={() => setInviting('')} />}
      {isRenaming && (
        <RenameModal
          title="Rename team"
          label="Name"
          current={team.name}
          maxLength={LIMITS.nameLength}
          rename={(name) => relayClient.team.rename.mutate({ name })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
