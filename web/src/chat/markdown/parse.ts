import MarkdownIt, { type Token } from 'markdown-it';

/** Below the parser's own limit, past which it leaves text out. */
const MAX_DEPTH = 24;
const MAX_NODES = 10_000;

const parser = new MarkdownIt({ html: false, linkify: true });
// Otherwise "main.rs" and "setup.py" become links.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

// Short rows are filled up with cells, so a few kilobytes of table make millions. Each row tries this rule.
parser.block.ruler.before(
  'table',
  'stop_when_too_large',
  (state, _start, end, silent) => {
    if (state.tokens.length <= 3 * MAX_NODES) return false;
    if (!silent) state.line = end;
    return true;
  },
  { alt: ['blockquote'] },
);

export interface MarkdownNode {
  token: Token;
  children: MarkdownNode[];
}

/** Returns nothing for text that is nested too deeply, or has too many pieces, to be drawn quickly. */
export function parseMarkdown(text: string): MarkdownNode[] | undefined {
  const blocks = parser.parse(text, {});
  if (blocks.length > 3 * MAX_NODES) return undefined;
  const tokens = blocks
    .flatMap((token) => (token.type === 'inline' ? (token.children ?? []) : token))
    .filter(({ hidden, type, content }) => !hidden && (type !== 'text' || content));
  const root: MarkdownNode[] = [];
  const open = [root];
  let count = 0;
  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const node = { token, children: [] };
    open.at(-1)?.push(node);
    if (token.nesting > 0) open.push(node.children);
    if (++count > MAX_NODES || open.length > MAX_DEPTH) return undefined;
  }
  return root;
}

/** An address that may be opened. A relative one would lead into the dashboard. */
export function safeAddress(address: unknown): string | undefined {
  if (typeof address !== 'string' || !/^(?:https?:\/\/|mailto:)/i.test(address)) return undefined;
  return URL.canParse(address) ? new URL(address).href : undefined;
}
