import { LIMITS } from '@drover/schemas/limits';
import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { hasEditor, hasEnded, hasTerminal } from '@drover/schemas/status';
import { CircleStop, Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { toast } from 'sonner';
import { type Action, denial, useAccount } from '../account/account';
import { routes } from '../browser/routes';
import { useDriving } from '../driving/use-driving';
import { useUnreachable } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { BULK_ACTIONS } from '../sessions/bulk';
import { useBulk } from '../sessions/use-bulk';
import { type PageCommand, usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';
import { ActionModal, RenameModal } from '../ui/modal';
import { announceRelease } from '../worktrees/announce-release';

export interface MenuCommand extends PageCommand {
  checked?: boolean;
}

interface Subject {
  session: FleetSession;
  machine: MachineView;
}

const whatItLeft = (session: FleetSession) => (hasTerminal(session) ? 'last screen' : 'conversation');

/** The button that ends the session, and a menu of the rest. `commands` are those of the view. */
export function SessionActions({ session, machine, commands }: Subject & { commands: MenuCommand[] }) {
  const router = useRouter();
  const account = useAccount();
  const unreachable = useUnreachable(machine);
  const driving = useDriving({ session, machine });
  const [modal, setModal] = useState<'sessions.rename' | 'sessions.stop' | 'sessions.remove'>();
  const { sessions } = machineClient(machine.id);
  const ref = { sessionId: session.id };
  const onClose = () => setModal(undefined);
  const opens = (action: Action & typeof modal) => ({
    denied: denial(account, action, machine, session) ?? unreachable,
    run: () => setModal(action),
  });

  const end = hasEnded(session.status)
    ? { word: 'Remove', icon: Trash2, ...opens('sessions.remove') }
    : { word: 'Stop', icon: CircleStop, ...opens('sessions.stop') };
  const bulk = useBulk();
  const archive = session.archivedAt ? BULK_ACTIONS.unarchive : BULK_ACTIONS.archive;
  const menu: MenuCommand[] = [
    { label: 'Rename this session', icon: Pencil, ...opens('sessions.rename') },
    ...driving.commands,
    {
      label: `${archive.verb} this session`,
      icon: archive.icon,
      denied: denial(account, archive.rule, machine, session) ?? unreachable,
      run: () => bulk.begin(archive, [session]),
    },
    ...commands,
  ];
  usePageCommands([{ ...end, label: `${end.word} this session` }, ...menu]);

  return (
    <>
      <Button variant="ghost" icon={end.icon} denied={end.denied} onClick={end.run} className="px-2!">
        <span className="max-sm:sr-only">{end.word}</span>
      </Button>
      <Menu trigger={<Button variant="ghost" size="icon" icon={Ellipsis} aria-label="More" />}>
        {menu.map(({ label, run, denied, ...item }) => (
          <MenuItem key={label} onSelect={denied ? () => toast(denied, { id: 'denied' }) : run} {...item}>
            <span className={denied && 'opacity-50'}>{label}</span>
          </MenuItem>
        ))}
      </Menu>
      {driving.modal}
      {bulk.modal}
      {modal === 'sessions.rename' && (
        <RenameModal
          title="Rename session"
          label="Title"
          current={session.title}
          maxLength={LIMITS.titleLength}
          rename={(title) => sessions.rename.mutate({ ...ref, title })}
          onClose={onClose}
        />
      )}
      {modal === 'sessions.stop' && <StopModal session={session} machine={machine} onClose={onClose} />}
      {modal === 'sessions.remove' && (
        <ActionModal
          title={`Remove “${session.title}”?`}
          description={`This deletes its ${whatItLeft(session)} and its messages from ${machine.name}. Files in its folder are not touched, though a worktree that holds no work goes with it.`}
          verb="Remove session"
          destructive
          run={() =>
            sessions.remove.mutate(ref).then((release) => {
              announceRelease(release, () => router.push(routes.worktrees(machine.id)));
              router.replace(routes.sessions);
            })
          }
          onClose={onClose}
        />
      )}
    </>
  );
}

export function StopModal({ session, machine, onClose }: Subject & { onClose(): void }) {
  const whatEnds = hasEditor(session)
    ? `The editor on ${machine.name} is closed if Drover started it and no other session uses it. Otherwise its agent carries on there.`
    : `This ends ${session.provider.name} on ${machine.name}, and every process that it started.`;
  return (
    <ActionModal
      title={`Stop “${session.title}”?`}
      description={`${whatEnds} Its ${whatItLeft(session)} is kept.`}
      verb="Stop session"
      destructive
      run={() => machineClient(machine.id).sessions.stop.mutate({ sessionId: session.id })}
      onClose={onClose}
    />
  );
}
