import { isIndexUrl, type SourceAddress, type SourceTarget } from '@drover/schemas/source';
import { GitBranch, List, Server, Tag, Users } from 'lucide-react';
import { useFleet } from '../fleet/store';
import { fileSize } from '../ui/file-size';

export const TARGETS = {
  team: { value: 'team', label: 'Whole team', icon: Users },
  label: { value: 'label', label: 'Label', icon: Tag },
  machine: { value: 'machine', label: 'Machine', icon: Server },
} as const;

const WITH_ICON = 'inline-flex max-w-full items-center gap-1.5 align-top [&>svg]:size-3.5 [&>svg]:text-faint';

export function Target({ target }: { target: SourceTarget }) {
  const machine = useFleet(({ machines }) =>
    target.kind === 'machine' ? machines.get(target.machineId) : undefined,
  );
  const { label, icon: Icon } = TARGETS[target.kind];
  return (
    <span className={WITH_ICON}>
      <Icon />
      {target.kind !== 'team' && <span className="sr-only">{label}</span>}
      <span className="truncate">{target.kind === 'label' ? target.label : (machine?.name ?? label)}</span>
    </span>
  );
}

export function Ref({ source: { url, ref } }: { source: SourceAddress }) {
  const isIndex = isIndexUrl(url);
  return (
    <span className={WITH_ICON}>
      {isIndex ? <List /> : <GitBranch />}
      <span className="truncate">{isIndex ? 'ACP index' : (ref ?? 'Default branch')}</span>
    </span>
  );
}

export const shortCommit = (commit: string) => commit.slice(0, 7);

export function CommitId({ commit }: { commit: string | null | undefined }) {
  if (!commit) return <span className="text-faint">–</span>;
  return (
    <code title={commit} className="text-xs">
      {shortCommit(commit)}
    </code>
  );
}

export function fetchProgress(bytes: number): string {
  return bytes === 0 ? 'Waiting for the host…' : `${fileSize(bytes)} so far`;
}
