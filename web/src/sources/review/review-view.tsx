import type { Change, SourceReview } from '@drover/schemas/source';
import { ArrowRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Problems } from '../../providers/problems';
import { Column } from '../../shell/page';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { Some } from '../../ui/some';
import { CommitId, Ref } from '../describe';
import { FileItem, ScriptItem } from './file-items';
import { CHANGES, changesFirst } from './item';
import { ProviderItem } from './provider-item';

/** Each can run to thousands of lines, so the rest start closed. */
const FILES_OPEN = 10;

function Tally({ items }: { items: { change: Change }[] }) {
  const counts = Object.keys(CHANGES).map((change) => ({
    change,
    count: items.filter((item) => item.change === change).length,
  }));
  return (
    <span className="text-xs text-faint">
      {counts.flatMap(({ change, count }) => (count > 0 ? `${count} ${change}` : [])).join(' · ')}
    </span>
  );
}

interface ReviewViewProps {
  review: SourceReview;
  /** Opens what has not changed too, for a reader who may not have seen the earlier version. */
  whole?: boolean;
  /** A `Decision`. */
  children: ReactNode;
}

export function ReviewView({ review, whole = false, children }: ReviewViewProps) {
  const { providers, scripts, files, problems, baseCommit } = review;
  return (
    <>
      <Column>
        <header>
          <h2 className="text-xl font-semibold tracking-tight wrap-anywhere">
            {baseCommit ? `Changes to ${review.name}` : `What ${review.name} would run`}
          </h2>
          <div className="mt-1 flex flex-wrap items-center gap-x-4 gap-y-1 text-soft">
            <span className="wrap-anywhere">{review.url}</span>
            <Ref source={review} />
            <span className="flex items-center gap-1.5">
              {baseCommit && (
                <>
                  <CommitId commit={baseCommit} />
                  <ArrowRight role="img" aria-label="to" className="size-3 text-faint" />
                </>
              )}
              <CommitId commit={review.commit} />
            </span>
          </div>
        </header>
        {review.warnings.length > 0 && (
          <Notice tone="danger" icon={TriangleAlert}>
            {review.warnings.map((warning, index) => (
              <p key={index} className="not-first:mt-1.5">
                {warning}
              </p>
            ))}
          </Notice>
        )}
        {problems.length > 0 && (
          <div>
            <h2 className="mb-2 font-semibold">Load problems</h2>
            <Problems problems={problems} />
          </div>
        )}
        <Section title="Providers" action={<Tally items={providers} />}>
          <Some items={changesFirst(providers)} noun="provider">
            {(provider) => <ProviderItem key={provider.dir} provider={provider} whole={whole} />}
          </Some>
          {providers.length === 0 && <p className="px-4 py-3 text-soft">This version has no providers.</p>}
        </Section>
        <Section title="Scripts" action={<Tally items={scripts} />}>
          <Some items={changesFirst(scripts)} noun="script">
            {(script, index) => (
              <ScriptItem
                key={script.path}
                script={script}
                open={index < FILES_OPEN && (whole || script.change !== 'unchanged')}
              />
            )}
          </Some>
          {scripts.length === 0 && <p className="px-4 py-3 text-soft">This version has no scripts.</p>}
        </Section>
        <Section title={baseCommit ? 'Diff' : 'Files'} action={<Tally items={files} />}>
          <Some items={files} noun="file">
            {(file, index) => (
              <FileItem key={file.path} file={file} open={baseCommit !== null && index < FILES_OPEN} />
            )}
          </Some>
          {files.length === 0 && <p className="px-4 py-3 text-soft">No file differs.</p>}
        </Section>
      </Column>
      {children}
    </>
  );
}

/** The bar under a review: what saying yes would do, and the buttons. */
export function Decision({ text, children }: { text: ReactNode; children: ReactNode }) {
  return (
    <footer className="shrink-0 border-t bg-sunken">
      <div className="mx-auto flex max-w-3xl flex-wrap items-center justify-end gap-2 px-4 py-3 md:px-8">
        <p className="min-w-56 flex-1 text-soft wrap-anywhere">{text}</p>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">{children}</div>
      </div>
    </footer>
  );
}
