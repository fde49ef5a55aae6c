import { type ChatPart, isText, type TextPart } from '@drover/schemas/chat';
import clsx from 'clsx';
import { Brain, Info } from 'lucide-react';
import { memo } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { breakable } from '../ui/breakable';
import { CopyButton } from '../ui/copy-button';
import { ChatImage } from './chat-image';
import { Fold } from './fold';
import { LongText } from './long-text';
import { Markdown } from './markdown/markdown';
import { Plan } from './plan';
import { ToolCall } from './tool-call';

const GIST_LENGTH = 200;
/** A pasted log should not bury the conversation. */
const PROMPT_LENGTH = 2000;
const MAX_IMAGES = 24;

const SPACING: Record<ChatPart['kind'], string> = {
  user: 'pt-5 pb-3',
  assistant: 'py-2',
  system: 'py-2',
  plan: 'py-2',
  thought: '',
  tool: '',
};

interface EntryProps {
  entry: ChatPart;
  session: SessionAddress & { cwd: string };
  /** Whether it belongs to a turn that is still going on. */
  working: boolean;
}

export const Entry = memo(function Entry({ entry, session, working }: EntryProps) {
  return (
    <div data-testid="chat-entry" data-kind={entry.kind} className={clsx('group/entry', SPACING[entry.kind])}>
      {isText(entry) ? (
        <Text entry={entry} session={session} />
      ) : entry.kind === 'tool' ? (
        <ToolCall call={entry} folder={session.cwd} working={working} />
      ) : (
        <Plan steps={entry.steps} />
      )}
      {entry.clipped && (
        <p
          className={clsx(
            'text-xs text-faint',
            entry.kind === 'user' ? 'mt-1 text-right' : entry.kind === 'tool' && 'ml-6',
          )}
        >
          Too long to show in full.
        </p>
      )}
    </div>
  );
});

function Text({ entry, session }: { entry: TextPart; session: SessionAddress }) {
  const { id, kind, text, at } = entry;
  const images = entry.images?.[0] && (
    <div className={clsx('my-1.5 flex flex-wrap gap-2', kind === 'user' && 'justify-end')}>
      {entry.images.slice(0, MAX_IMAGES).map((name, index) => (
        <ChatImage key={index} session={session} name={name} />
      ))}
    </div>
  );
  const copy = (
    <CopyButton
      text={text}
      label="Copy message"
      size="smallIcon"
      className={clsx(
        'opacity-0 group-hover/entry:opacity-100 focus-visible:opacity-100 pointer-coarse:hidden',
        kind === 'assistant' && 'absolute top-0 -right-4 md:-right-6',
      )}
    />
  );

  if (kind === 'thought') {
    const summary = (
      <>
        <Brain className="text-faint" />
        <span className="font-medium">Thought</span>
        <span className="truncate text-faint">{text.slice(0, GIST_LENGTH).replace(/[*`#]/g, '')}</span>
      </>
    );
    return (
      <Fold id={id} summary={summary}>
        <Markdown text={text} className="border-l-2 pl-3 text-soft" />
        {images}
      </Fold>
    );
  }
  if (kind === 'system') {
    return (
      <div className="flex gap-2 text-soft">
        <Info className="mt-0.5 text-faint" />
        <Markdown text={text} className="flex-1" />
      </div>
    );
  }
  if (kind === 'assistant') {
    return (
      <div className="relative">
        <Markdown text={text} className="text-base" />
        {images}
        {copy}
      </div>
    );
  }
  return (
    <>
      {images}
      {text && (
        <div className="flex items-end justify-end gap-1">
          {copy}
          <div
            title={at ? new Date(at).toLocaleString() : undefined}
            className="max-w-[85%] rounded-2xl rounded-br-md bg-selected px-3.5 py-2 text-base"
          >
            <LongText text={text} first={PROMPT_LENGTH}>
              {(shown) => <p className="whitespace-pre-wrap wrap-anywhere">{breakable(shown)}</p>}
            </LongText>
          </div>
        </div>
      )}
    </>
  );
}
