import type { FleetSession, MachineView } from '@drover/schemas/machine';
import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import clsx from 'clsx';
import { Bell, Search } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { useMedia } from '../browser/use-media';
import type { ChatHandle } from '../chat/chat-pane';
import { ChatSkeleton } from '../chat/chat-skeleton';
import { CHAT_COLUMN } from '../chat/column';
import { RestrictionNotice } from '../driving/drivers';
import { useUnreachable } from '../fleet/store';
import { MessageBox, type MessageBoxHandle } from '../messages/message-box';
import { MessageList } from '../messages/message-list';
import { useTimeline } from '../messages/use-timeline';
import { useUnsettled } from '../messages/use-unsettled';
import { useLooking } from '../notifications/use-looking';
import { usePageCommands } from '../shell/commands';
import { Page } from '../shell/page';
import type { TerminalController } from '../terminal/controller';
import { IconButton } from '../ui/button';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { SkeletonRows } from '../ui/skeleton';
import { AutoApprovalLine } from './auto-approval';
import { ChatDock } from './chat-dock';
import { DialogCard } from './dialog-card';
import { IgnoredInterrupt, InterruptButton } from './interrupt';
import { SessionActions } from './session-actions';
import { SessionNotice } from './session-notice';
import { OptionMenu } from './session-options';
import { SessionStatus } from './session-status';
import { SideTabs, useSideTabs } from './side-tabs';
import { useTerminalCommands } from './terminal-commands';
import { useView } from './use-view';

const TerminalPane = dynamic(async () => (await import('../terminal/terminal-pane')).TerminalPane, {
  ssr: false,
});
const ChatPane = dynamic(async () => (await import('../chat/chat-pane')).ChatPane, {
  ssr: false,
  loading: () => <ChatSkeleton />,
});
const EditorPane = dynamic(async () => (await import('./editor-pane')).EditorPane, { ssr: false });
const ChangesPane = dynamic(async () => (await import('../changes/changes-pane')).ChangesPane, {
  ssr: false,
  loading: () => <SkeletonRows />,
});

interface SessionViewProps {
  session: FleetSession;
  machine: MachineView;
  /** The last that the machine itself said, if it has been reached. */
  detail: SessionDetail | undefined;
}

export function SessionView(subject: SessionViewProps) {
  const { session, machine, detail } = subject;
  const unreachable = useUnreachable(machine);
  const cannotType = useDenial('terminal.type', machine);
  const cannotSend = useDenial('sessions.send', machine);
  const cannotAnswer = useDenial('sessions.answer', machine);
  const cannotWithdraw = useDenial('sessions.withdraw', machine);
  const cannotSetOption = useDenial('sessions.setOption', machine);
  const { view, views, prefer, showTerminal, onChatKnown } = useView(session);
  // The changes are laid out as the chat is, but take the side tabs' room as well.
  const reviewing = view === 'changes';
  const wide = useMedia('(min-width: 64rem)') && !reviewing;
  const { tabs, tab, setTab } = useSideTabs(session);
  useLooking(session);
  const items = useTimeline(session, detail?.messages);
  const [unsettled, dismiss] = useUnsettled(session, items);
  const box = useRef<MessageBoxHandle>(null);
  const chat = useRef<ChatHandle>(null);
  const [controller, setController] = useState<TerminalController>();
  const terminal = useTerminalCommands(controller);
  const inChat = view !== 'terminal';
  const ended = hasEnded(session.status);
  const inspecting = wide && tab === 'inspector';
  const tabCommands = tabs.map(({ value, label, command = label, icon }) => ({
    label: command,
    icon,
    run: () => setTab(value),
  }));
  usePageCommands(wide ? tabCommands : []);

  // Not on a phone, where it raises the keyboard, nor onto a dialog, which a stray Enter would answer.
  const focusOnOpening = useEffectEvent(() => {
    if (ended || reviewing || session.dialog || !matchMedia('(pointer: fine)').matches) return;
    if (document.activeElement?.closest('input, textarea, [role=dialog], [role=radio]:focus-visible')) return;
    (inChat ? box.current : controller?.terminal)?.focus();
  });
  useEffect(() => {
    if (controller || inChat) focusOnOpening();
  }, [controller, inChat]);
  // The button that answered a dialog or resumed the session is gone, and took the focus with it.
  const refocus = useEffectEvent(() => {
    if (inChat && document.activeElement === document.body && !getSelection()?.toString()) focusOnOpening();
  });
  useEffect(() => refocus(), [session.dialog?.id, ended]);

  // Beside the dialog it would say the same thing twice, where there is no room for both.
  const notice = unreachable || (session.dialog && (inChat || !wide)) ? undefined : detail?.notice;
  const showsDetails = wide && (tab ?? 'details') === 'details';
  // Beside a terminal only Details lists the messages, and one that has not arrived must stay in view.
  const pinsMessages = wide && !inChat && !showsDetails;
  const notices = (
    <>
      {session.autoApproves && !ended && !showsDetails && (
        <AutoApprovalLine showDetails={() => setTab('details')} />
      )}
      <SessionNotice session={session} machine={machine} inChat={inChat} />
      <RestrictionNotice session={session} machine={machine} />
      <IgnoredInterrupt {...subject} />
      {notice && (
        <Notice icon={Bell} title={notice.title}>
          {notice.body}
        </Notice>
      )}
    </>
  );
  const dialog = session.dialog && (
    <DialogCard
      key={session.dialog.id}
      session={session}
      dialog={session.dialog}
      denied={cannotAnswer}
      inChat={inChat}
      noTerminal={!hasTerminal(session)}
    />
  );
  const messages = (shown: typeof items) =>
    shown.length > 0 && (
      <MessageList
        session={session}
        items={shown}
        denied={cannotWithdraw ?? unreachable}
        dismissible={shown === unsettled}
        onTakeBack={(text, images) => box.current?.insert(text, images)}
        onDealtWith={dismiss}
        onEdited={() => box.current?.focus()}
      />
    );
  const listed = inChat && wide ? items.filter((item) => !unsettled.includes(item)) : items;
  const sideTabs = <SideTabs {...subject} messages={messages(listed.toReversed())} />;
  const options = ended ? [] : (detail?.options ?? []);

  return (
    <Page
      title={session.title}
      parent={{ label: 'Sessions', href: routes.sessions }}
      status={<SessionStatus session={session} stale={!machine.online} recording={detail?.recording} />}
      actions={
        <>
          {!inChat && <InterruptButton {...subject} compact />}
          {!inChat && (
            <IconButton
              label="Find"
              icon={Search}
              className="max-sm:hidden"
              onClick={() => controller?.openSearch()}
            />
          )}
          <Segmented compact label="View" value={view} options={views} onChange={prefer} />
          <SessionActions
            session={session}
            machine={machine}
            commands={[...(wide ? [] : tabCommands), ...(inChat ? [] : terminal.commands)]}
          />
        </>
      }
    >
      <div
        className={clsx(
          'grid min-h-0 flex-1 grid-cols-[minmax(0,1fr)] grid-rows-[minmax(0,1fr)_auto_auto] pb-(--inset-bottom)',
          inspecting
            ? 'lg:grid-cols-[minmax(0,1fr)_min(30rem,50%)]'
            : wide && 'lg:grid-cols-[minmax(0,1fr)_20rem]',
        )}
      >
        {reviewing ? (
          <ChangesPane session={session} machine={machine} denied={cannotSend} />
        ) : view === 'editor' ? (
          <section aria-label="Editor" className="flex min-h-0 flex-col">
            <EditorPane key={session.id} session={session} />
          </section>
        ) : inChat ? (
          <section aria-label="Chat" className="flex min-h-0 flex-col">
            <ChatPane handle={chat} session={session} onKnown={onChatKnown} showTerminal={showTerminal} />
          </section>
        ) : (
          <section
            aria-label="Terminal"
            data-theme="dark"
            className="flex min-h-0 flex-col bg-terminal text-ink"
          >
            <TerminalPane
              // A resumed session is a new program, with a stream of its own.
              key={session.pid}
              machineId={machine.id}
              sessionId={session.id}
              readOnly={Boolean(cannotType)}
              ended={ended}
              holdHeight={
                !wide && Boolean(dialog || session.statusNote || notice || unreachable || unsettled[0])
              }
              holdWidth={inspecting}
              screenReader={terminal.screenReader}
              onReady={setController}
              onLeave={() => box.current?.focus()}
            />
          </section>
        )}
        {inChat && (
          <ChatDock {...subject} {...{ notices, dialog, showTerminal }} messages={messages(unsettled)} />
        )}
        {(wide || !inChat) && (
          <aside
            className={clsx(
              'relative overflow-y-auto max-lg:-mb-px max-lg:max-h-[48dvh] lg:col-start-2 lg:row-span-3 lg:row-start-1 lg:border-l',
              pinsMessages && 'flex flex-col',
            )}
          >
            {!inChat && (
              <div className="flex flex-col gap-2 p-3 empty:hidden lg:pb-0 lg:has-[+section]:pb-3">
                {notices}
              </div>
            )}
            {!inChat && dialog}
            {wide ? sideTabs : messages(unsettled)}
            {pinsMessages && (
              <div className="sticky bottom-0 mt-auto max-h-[35dvh] shrink-0 overflow-y-auto border-t bg-sunken empty:hidden">
                {messages(unsettled)}
              </div>
            )}
          </aside>
        )}
        {/* Over a terminal the box grows upwards, or every new line would resize the program. */}
        <div className={clsx('row-start-3', !inChat && 'relative h-16')}>
          <div
            className={
              inChat
                ? `${CHAT_COLUMN} pt-2 pb-3 md:pb-4`
                : 'absolute inset-x-0 bottom-0 z-20 border-t bg-surface p-2.5'
            }
          >
            <MessageBox
              ref={box}
              session={session}
              placeholder={`Message ${session.provider.name}${detail?.commands?.[0] ? ', or / for commands' : ''}`}
              denied={ended ? 'This session has ended.' : cannotSend}
              commands={detail?.commands}
              takesImages={detail?.takesImages && !ended}
              tools={
                options[0] &&
                options.map((option) => (
                  <OptionMenu
                    key={option.id}
                    session={session}
                    option={option}
                    denied={cannotSetOption ?? unreachable}
                  />
                ))
              }
              onSend={() => (inChat ? chat.current?.jumpToLatest() : controller?.claim())}
            />
          </div>
        </div>
      </div>
      {tab && !wide && (
        <Modal wide title={session.title} onClose={() => setTab('')}>
          <div className="-mx-4 -mt-3 -mb-3">{sideTabs}</div>
        </Modal>
      )}
    </Page>
  );
}
