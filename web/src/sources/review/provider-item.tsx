import type { ReviewFact, ReviewOverlap, ReviewProvider } from '@drover/schemas/source';
import { FileCode, Keyboard, Layers, Power, Split, Terminal, Variable } from 'lucide-react';
import { originName } from '../../providers/provider-row';
import { revealHidden } from '../../ui/reveal-hidden';
import { someNames } from '../../ui/some-names';
import { ChangeBadge, Item } from './item';

const KINDS = { command: Terminal, variable: Variable, keys: Keyboard, other: FileCode };

const RELATIONS = {
  replaces: { text: 'Replaces', icon: Layers, colour: 'text-ink' },
  shadowedBy: { text: 'Shadowed by', icon: Layers, colour: 'text-soft' },
  conflictsWith: { text: 'Conflicts with', icon: Split, colour: 'text-danger' },
};

const NOTE = 'flex gap-2 wrap-anywhere [&>svg]:mt-0.5';

export function ProviderItem({ provider, whole }: { provider: ReviewProvider; whole: boolean }) {
  const { name, type, category, version, previousVersion, change, facts, overlaps, enabledOn } = provider;
  const versions = [...new Set([previousVersion, version])].filter(Boolean).join(' → ');
  return (
    <Item
      testId="review-provider"
      change={change}
      open={whole || change !== 'unchanged' || overlaps.some(({ relation }) => relation === 'conflictsWith')}
      heading={
        <>
          <span className="font-medium">{revealHidden(name)}</span>
          <span className="text-xs text-faint">
            {revealHidden([type, category, versions].filter(Boolean).join(' · '))}
          </span>
        </>
      }
    >
      <div className="flex flex-col gap-3 px-4 py-3">
        {overlaps.map((overlap, index) => (
          <Overlap key={index} overlap={overlap} />
        ))}
        {enabledOn.length > 0 && (
          <p className={`${NOTE} text-soft`}>
            <Power />
            Already enabled on {someNames(enabledOn)}.
          </p>
        )}
        {[...new Set(facts.map(({ file }) => file))].map((file) => (
          <div key={file} className="flex flex-col gap-1.5">
            <p className="font-mono text-2xs text-faint wrap-anywhere">{revealHidden(file)}</p>
            {facts
              .filter((fact) => fact.file === file)
              .map((fact, index) => (
                <Fact key={index} fact={fact} marked={change === 'changed'} />
              ))}
          </div>
        ))}
        {facts.length === 0 && <p className="text-faint">It names no command, variable or keys.</p>}
      </div>
    </Item>
  );
}

function Overlap({ overlap }: { overlap: ReviewOverlap }) {
  const { text, icon: Icon, colour } = RELATIONS[overlap.relation];
  const other = {
    upstream: 'the built-in provider',
    user: 'the user folder’s provider',
    external: originName(overlap).toLowerCase(),
  };
  return (
    <p className={`${NOTE} ${colour}`}>
      <Icon />
      {text} {other[overlap.origin]}
      {overlap.machines.length > 0 && ` on ${someNames(overlap.machines)}`}.
    </p>
  );
}

const VALUE = 'block rounded-md px-2 py-1 text-xs whitespace-pre-wrap wrap-anywhere';

function Fact({ fact, marked }: { fact: ReviewFact; marked: boolean }) {
  const Icon = KINDS[fact.kind];
  const change = marked ? fact.change : 'unchanged';
  const before = change === 'removed' ? fact.value : change === 'changed' ? fact.before : undefined;
  return (
    <div className="grid items-start gap-x-4 gap-y-1 sm:grid-cols-[13rem_minmax(0,1fr)]">
      <p title={fact.field} className={`${NOTE} text-soft sm:pt-0.75`}>
        <Icon className="text-faint" />
        <span className="mr-auto">
          {fact.label}
          {fact.kind === 'other' && <code className="block text-2xs text-faint">{fact.field}</code>}
        </span>
        {change !== 'unchanged' && <ChangeBadge change={change} />}
      </p>
      <div className="flex min-w-0 flex-col gap-0.5">
        {before !== undefined && (
          <del className={`${VALUE} bg-danger/10 font-mono decoration-danger/40`}>{before}</del>
        )}
        {change !== 'removed' && (
          <code className={`${VALUE} ${change === 'unchanged' ? 'bg-hover' : 'bg-good/10'}`}>
            {fact.value}
          </code>
        )}
      </div>
    </div>
  );
}
