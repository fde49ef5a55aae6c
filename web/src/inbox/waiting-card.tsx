import { hasTerminal } from '@drover/schemas/status';
import clsx from 'clsx';
import { ArrowUpRight, Zap } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { KeyboardEvent } from 'react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { setUrlParams } from '../browser/url';
import { useMachine, useUnreachable } from '../fleet/store';
import { OfflineAge } from '../machines/presence';
import { shortFolder } from '../sessions/folder-name';
import { Badge } from '../ui/badge';
import { Elapsed } from '../ui/time';
import { DialogOptions } from './dialog-options';
import { Excerpt } from './excerpt';
import { KindLabel } from './kinds';
import type { Row } from './rows';

export function WaitingCard({ row: { session, closedAt } }: { row: Row }) {
  const router = useRouter();
  const machine = useMachine(session.machineId);
  const denied = useDenial('sessions.answer', machine, session);
  const unreachable = useUnreachable(machine);
  const { dialog } = session;
  const closed = closedAt !== undefined;

  // No single key answers: a digit only moves the focus to an option, and Enter there presses it.
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key, currentTarget: card, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (target instanceof HTMLTextAreaElement) return;
    const options = [...card.querySelectorAll<HTMLElement>('[data-option]:enabled')];
    const at = options.indexOf(target as HTMLElement);
    if (/^\d$/.test(key)) (options[Number(key) - 1] ?? card).focus();
    else if (key === 'ArrowRight') options[at + 1]?.focus();
    else if (key === 'ArrowLeft') (options[at - 1] ?? card).focus();
    else if (key === 'd') card.querySelector<HTMLElement>('[data-instruct]')?.click();
    else if (key === 'Escape') card.focus();
    else if (key === 'o' || (key === 'Enter' && target === card)) router.push(routes.session(session));
    else return;
    event.preventDefault();
  }

  return (
    <article
      data-row
      data-dialog={dialog.id}
      data-closed={closed}
      aria-label={`${session.title}: ${dialog.title}`}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onFocus={() => setUrlParams({ dialog: dialog.id })}
      className={clsx(
        '@container flex scroll-m-4 flex-col gap-2.5 rounded-xl border p-4 shadow-control outline-none transition-colors focus-within:border-accent focus-within:ring-3 focus-within:ring-accent/15 max-md:p-3.5',
        closed ? 'bg-sunken' : 'bg-raised',
      )}
    >
      <header className="flex flex-col gap-0.5">
        <div className="flex items-center gap-3">
          <Link
            href={routes.session(session)}
            prefetch={false}
            className="mr-auto flex min-w-0 items-center gap-1 rounded-sm font-medium hover:underline pointer-coarse:-my-2 pointer-coarse:py-2"
          >
            <span className="truncate">{session.title}</span>
            <ArrowUpRight className="size-3.5 text-faint" />
          </Link>
          <KindLabel kind={dialog.kind} waiting={!closed && !unreachable} />
          <span className="text-xs text-faint">
            <Elapsed since={dialog.openedAt} />
          </span>
        </div>
        <p className="flex flex-wrap items-center gap-x-2 text-xs text-faint wrap-anywhere">
          <span>
            {session.provider.name} on {machine?.name} ·{' '}
            <span title={session.cwd}>{shortFolder(session.cwd)}</span> · {session.owner.name}
          </span>
          {machine && !machine.online && (
            <Badge>
              <span className="first-letter:uppercase">
                <OfflineAge machine={machine} />
              </span>
            </Badge>
          )}
          {dialog.queued && <Badge>{dialog.queued} more to follow</Badge>}
          {session.autoApproves && <Badge icon={Zap}>Auto-approve is on</Badge>}
        </p>
      </header>
      {dialog.title && <h2 className="text-base font-semibold wrap-anywhere">{dialog.title}</h2>}
      <Excerpt dialog={dialog} className="bg-sunken" />
      <DialogOptions
        session={session}
        dialog={dialog}
        denied={denied}
        noTerminal={!hasTerminal(session)}
        closed={closed}
        listed
      />
    </article>
  );
}
