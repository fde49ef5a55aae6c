import { reasonOf } from '@drover/schemas/errors';
import type { WorktreeChoice } from '@drover/schemas/worktree';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useId } from 'react';
import { routes } from '../browser/routes';
import { machineApi } from '../relay/clients';
import { Field, Input, VERBATIM } from '../ui/field';
import { Notice } from '../ui/notice';
import { Switch } from '../ui/switch';

const LABEL = 'Work in a new git worktree';

interface WorktreeFieldProps {
  machineId: string;
  folder: string;
  value: WorktreeChoice | undefined;
  onChange(value: WorktreeChoice | undefined): void;
}

export function WorktreeField({ machineId, folder, value, onChange }: WorktreeFieldProps) {
  const listId = useId();
  const { data, error } = useQuery(
    machineApi(machineId).worktrees.bases.queryOptions(
      { path: folder || undefined },
      { enabled: value !== undefined, placeholderData: keepPreviousData },
    ),
  );
  const reason = error && reasonOf(error);
  const bound = (name: keyof WorktreeChoice) => ({
    ...VERBATIM,
    className: 'font-mono placeholder:font-sans',
    maxLength: 200,
    value: value?.[name] ?? '',
    onChange: (event: { target: { value: string } }) =>
      onChange({ ...value, [name]: event.target.value || undefined }),
  });

  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-4">
        <div>
          <p className="font-medium">{LABEL}</p>
          <p className="text-xs text-faint">
            A checkout and a branch of its own, so that agents do not collide. Uncommitted files are not
            copied.{' '}
            <Link href={routes.worktrees(machineId)} prefetch={false} className="underline hover:text-ink">
              Earlier worktrees
            </Link>
          </p>
        </div>
        <Switch
          label={LABEL}
          checked={value !== undefined}
          onChange={(on) => onChange(on ? {} : undefined)}
        />
      </div>
      {value && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Branch" optional>
            {(control) => <Input {...control} {...bound('branch')} placeholder="Named after the session" />}
          </Field>
          <Field label="Start from" optional>
            {(control) => (
              <Input
                {...control}
                {...bound('base')}
                list={listId}
                placeholder={data?.current ?? 'The current commit'}
              />
            )}
          </Field>
          <datalist id={listId}>
            {[...new Set(data?.branches)].map((branch) => (
              <option key={branch} value={branch} />
            ))}
          </datalist>
        </div>
      )}
      {value && reason && (
        <Notice>
          {reason.code === 'UNKNOWN_PROCEDURE'
            ? 'Upgrade Drover on this machine to use worktrees.'
            : reason.message}
        </Notice>
      )}
    </div>
  );
}
