'use client';

import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { useMachine } from '../fleet/store';
import { Page } from '../shell/page';
import { Unloaded } from '../ui/unloaded';
import { WorktreeList } from './worktree-list';

const NO_MACHINE = {
  code: 'MACHINE_NOT_FOUND',
  message: 'There is no such machine among those that you may see.',
} as const;

export function WorktreesPage() {
  const [id] = useUrlParam('machine');
  const machine = useMachine(id);
  const parent = machine
    ? { label: machine.name, href: routes.machine(id) }
    : { label: 'Machines', href: routes.machines };
  return (
    <Page title="Worktrees" parent={parent}>
      {machine ? (
        <WorktreeList key={id} machine={machine} />
      ) : (
        <Unloaded what="The worktrees" error={NO_MACHINE} />
      )}
    </Page>
  );
}
