import type { FileDiff, ToolPart } from '@drover/schemas/chat';
import { clip } from '@drover/schemas/text';
import clsx from 'clsx';
import { Check, ChevronRight, CircleDashed, CircleX, LoaderCircle, Minus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { breakable } from '../ui/breakable';
import { CopyButton } from '../ui/copy-button';
import { Diff } from '../ui/diff';
import { countChanges, diffLines } from '../ui/diff-lines';
import { Highlighted } from './code/code-block';
import { Fold } from './fold';
import { LongText } from './long-text';
import { fieldsOf, fromFolder, headingOf, LINE_LENGTH } from './tool-text';

const MAX_DIFFS = 20;

const STATUSES = {
  pending: { word: 'Waiting', icon: CircleDashed, look: 'text-faint' },
  running: { word: 'Running', icon: LoaderCircle, look: 'text-accent motion-safe:animate-spin' },
  done: { word: 'Done', icon: Check, look: 'text-good' },
  failed: { word: 'Failed', icon: CircleX, look: 'text-danger' },
  unfinished: { word: 'No result', icon: Minus, look: 'text-faint' },
};

/** Unless the agent is `working`, a call that never reported its end is not shown as running. */
export function ToolCall({ call, folder, working }: { call: ToolPart; folder: string; working: boolean }) {
  const { id, input, output, diffs, status = 'pending' } = call;
  const { tool, subject } = headingOf(call, folder);
  const settled = status === 'done' || status === 'failed';
  const { word, icon: Icon, look } = STATUSES[settled || working ? status : 'unfinished'];
  const summary = (
    <>
      <Icon role="img" aria-label={word} className={look} />
      {tool && (
        <span className="max-w-1/2 shrink-0 truncate font-medium text-ink first-letter:uppercase">
          {tool}
        </span>
      )}
      {subject && <span className="truncate font-mono text-xs">{subject}</span>}
      {diffs && diffs.length > 0 && <Changes diffs={diffs} />}
    </>
  );
  return (
    <Fold id={id} summary={summary}>
      {(input || output || diffs?.[0]) && <Details call={call} folder={folder} />}
    </Fold>
  );
}

function Details({
  call: { input, output, diffs = [], status },
  folder,
}: {
  call: ToolPart;
  folder: string;
}) {
  return (
    <div className="divide-y overflow-hidden rounded-lg border">
      {diffs.slice(0, MAX_DIFFS).map(({ path, patch }, index) => (
        <Section key={index} label={clip(fromFolder(path, folder), LINE_LENGTH)} text={patch}>
          <Diff diff={patch} />
        </Section>
      ))}
      {diffs.length > MAX_DIFFS && (
        <p className="px-3 py-1.5 text-xs text-faint">And {diffs.length - MAX_DIFFS} more changes.</p>
      )}
      {input && (
        // Beside a diff it mostly says the same again.
        <Section label="Input" text={input} folded={diffs.length > 0}>
          <Input text={input} />
        </Section>
      )}
      {output && (
        <Section label={status === 'failed' ? 'Error' : 'Output'} text={output}>
          <Printed text={output} failed={status === 'failed'} />
        </Section>
      )}
    </div>
  );
}

interface SectionProps {
  label: string;
  /** What is copied. */
  text: string;
  /** Whether it starts closed. */
  folded?: boolean;
  children: ReactNode;
}

function Section({ label, text, folded, children }: SectionProps) {
  const [opened, setOpened] = useState(false);
  return (
    <div className="divide-y">
      <div className="flex items-center justify-between gap-2 bg-sunken py-0.5 pr-1 pl-3 text-xs font-medium text-soft">
        {folded ? (
          <button
            type="button"
            aria-expanded={opened}
            onClick={() => setOpened(!opened)}
            className="flex flex-1 cursor-pointer items-center gap-1 self-stretch"
          >
            {label}
            <ChevronRight className={clsx('size-3 text-faint transition', opened && 'rotate-90')} />
          </button>
        ) : (
          <span className="min-w-0 wrap-anywhere">{label}</span>
        )}
        <CopyButton text={text} size="smallIcon" />
      </div>
      {(opened || !folded) && <div className="max-h-80 overflow-y-auto -outline-offset-2!">{children}</div>}
    </div>
  );
}

function Input({ text }: { text: string }) {
  const fields = useMemo(() => fieldsOf(text), [text]);
  if (!fields) return <Printed text={text} language={/^[[{]/.test(text) ? 'json' : undefined} />;
  return (
    <dl className="grid gap-x-4 px-3 py-2 font-mono text-xs leading-5 sm:grid-cols-[fit-content(30%)_minmax(0,1fr)] sm:gap-y-1">
      {fields.map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="text-faint wrap-anywhere">{clip(name, LINE_LENGTH)}</dt>
          <dd className="whitespace-pre-wrap wrap-anywhere [tab-size:4]">
            <LongText text={value}>{(shown) => <div>{breakable(shown)}</div>}</LongText>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Printed({ text, language, failed }: { text: string; language?: string; failed?: boolean }) {
  return (
    <div className={clsx('px-3 py-2 text-xs leading-5', failed && 'text-danger')}>
      <LongText text={text}>
        {(shown) => (
          <pre className="whitespace-pre-wrap wrap-anywhere [tab-size:4]">
            {language ? <Highlighted code={shown} language={language} /> : breakable(shown)}
          </pre>
        )}
      </LongText>
    </div>
  );
}

function Changes({ diffs }: { diffs: FileDiff[] }) {
  const { added, removed } = useMemo(
    () => countChanges(diffs.flatMap(({ patch }) => diffLines(patch))),
    [diffs],
  );
  return (
    <span className="shrink-0 font-mono text-xs">
      <span className="text-good">+{added}</span> <span className="text-danger">-{removed}</span>
    </span>
  );
}
