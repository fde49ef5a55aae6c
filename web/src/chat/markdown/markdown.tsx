import clsx from 'clsx';
import { Image as ImageIcon, Square, SquareCheck } from 'lucide-react';
import { createElement, Fragment, memo, type ReactNode, useMemo } from 'react';
import { breakable } from '../../ui/breakable';
import { ScrollsSideways } from '../../ui/scrolls-sideways';
import { CodeBlock } from '../code/code-block';
import { LongText } from '../long-text';
import { type MarkdownNode, parseMarkdown, safeAddress } from './parse';

const TASK = /^\[([ xX])\] /;
const ALIGNMENTS: Record<string, string> = {
  'text-align:center': 'text-center',
  'text-align:right': 'text-right',
};

const HEADING = 'mt-5 mb-2 font-semibold tracking-tight';
const CLASSES: Record<string, string> = {
  p: 'my-2.5',
  h1: `${HEADING} text-xl`,
  h2: `${HEADING} text-lg`,
  h3: HEADING,
  h4: HEADING,
  h5: HEADING,
  h6: HEADING,
  ul: 'my-2.5 list-disc pl-5 in-[li]:my-1',
  ol: 'my-2.5 list-decimal pl-7 in-[li]:my-1',
  li: 'my-1 marker:text-faint',
  blockquote: 'my-2.5 border-l-2 border-line-strong pl-3 text-soft',
  strong: 'font-semibold',
  thead: 'bg-sunken',
  tr: 'in-[tbody]:border-t',
};

/** Drawn as elements from the parser's tokens, so no text is ever read as HTML. */
export const Markdown = memo(function Markdown({ text, className }: { text: string; className?: string }) {
  return (
    <div className={clsx('min-w-0 wrap-anywhere', className)}>
      <LongText text={text}>{(shown) => <Parsed text={shown} />}</LongText>
    </div>
  );
});

const Parsed = memo(function Parsed({ text }: { text: string }) {
  const nodes = useMemo(() => parseMarkdown(text), [text]);
  if (!nodes) return <p className="whitespace-pre-wrap">{breakable(text)}</p>;
  return <div className="*:first:mt-0 *:last:mb-0">{drawAll(nodes)}</div>;
});

function drawAll(nodes: MarkdownNode[], task?: boolean): ReactNode {
  return nodes.map((node, index) => <Fragment key={index}>{draw(node, task && index === 0)}</Fragment>);
}

/** `startsItem` is set for the first node of a list item, where `[x]` is a tick. */
function draw({ token, children }: MarkdownNode, startsItem?: boolean): ReactNode {
  const { type, tag, content } = token;
  switch (type) {
    case 'text':
      return startsItem ? withTick(content) : breakable(content);
    case 'softbreak':
    case 'hardbreak':
      return <br />;
    case 'hr':
      return <hr className="my-4" />;
    case 'code_inline':
      return <code className="rounded bg-selected px-1 py-px text-[0.9em]">{breakable(content)}</code>;
    case 'fence':
    case 'code_block':
      return <CodeBlock code={content.replace(/\n$/, '')} language={token.info.trim().split(/[\s:]/)[0]} />;
    case 'link_open':
      return <Link address={token.attrGet('href')}>{drawAll(children)}</Link>;
    case 'image':
      // Loading it would tell another host who reads this, and whatever the agent put in the address.
      return (
        <Link address={token.attrGet('src')}>
          <ImageIcon className="mr-1 inline size-3.5 align-[-2px]" />
          {breakable(content || 'Image')}
        </Link>
      );
    case 'table_open':
      return (
        <ScrollsSideways className="my-3 w-fit max-w-full rounded-lg border">
          <table className="text-sm wrap-break-word">{drawAll(children)}</table>
        </ScrollsSideways>
      );
    case 'th_open':
    case 'td_open': {
      const alignment = ALIGNMENTS[token.attrGet('style') ?? ''] ?? 'text-left';
      const className = clsx('px-3 py-1.5 align-top', alignment, tag === 'th' && 'font-medium');
      return createElement(tag, { className }, drawAll(children));
    }
    default: {
      const props = { className: CLASSES[tag], start: token.attrGet('start') ?? undefined };
      return createElement(tag, props, drawAll(children, tag === 'li' || (startsItem && tag === 'p')));
    }
  }
}

function withTick(text: string): ReactNode {
  const mark = TASK.exec(text)?.[1];
  if (!mark) return breakable(text);
  const Icon = mark === ' ' ? Square : SquareCheck;
  return (
    <>
      <Icon
        role="img"
        aria-label={mark === ' ' ? 'To do' : 'Done'}
        className="absolute mt-0.75 -ml-5 bg-surface text-faint"
      />
      {breakable(text.replace(TASK, ''))}
    </>
  );
}

function Link({ address, children }: { address: string | number | null; children: ReactNode }) {
  const href = safeAddress(address);
  if (!href) return <span title={String(address)}>{children}</span>;
  return (
    <a
      href={href}
      title={href}
      target="_blank"
      rel="noopener noreferrer"
      className="text-accent underline decoration-accent/35 underline-offset-2 hover:decoration-accent"
    >
      {children}
    </a>
  );
}
