import { reasonOf } from '@drover/schemas/errors';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { CornerLeftUp, Folder, FolderOpen, History } from 'lucide-react';
import { useState } from 'react';
import { machineApi } from '../relay/clients';
import { shortFolder } from '../sessions/folder-name';
import { Button } from '../ui/button';
import { CONTROL, Field, Input, VERBATIM } from '../ui/field';
import { matchesQuery } from '../ui/matches';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { SkeletonRows } from '../ui/skeleton';

const RECENT_SHOWN = 5;
const ITEM =
  'flex h-8 cursor-pointer items-center gap-2 rounded-md px-2 aria-selected:bg-selected pointer-coarse:h-10';

interface FolderPickerProps {
  machineId: string;
  value: string;
  onChange(path: string): void;
}

export function FolderPicker({ machineId, value, onChange }: FolderPickerProps) {
  const [browsing, setBrowsing] = useState(false);
  const { data: recent = [] } = useQuery(machineApi(machineId).folders.recent.queryOptions());
  return (
    <div>
      <Field label="Folder">
        {(control) => (
          <div className="flex gap-2">
            <Input
              {...control}
              {...VERBATIM}
              className="font-mono"
              placeholder="~"
              value={value}
              onChange={(event) => onChange(event.target.value)}
            />
            <Button icon={FolderOpen} onClick={() => setBrowsing(true)}>
              Browse
            </Button>
          </div>
        )}
      </Field>
      <div className="mt-1.5 -ml-2 flex flex-wrap empty:hidden">
        {recent.slice(0, RECENT_SHOWN).map((path) => (
          <Button
            key={path}
            size="small"
            variant="ghost"
            hint={path}
            className="max-w-full font-normal"
            onClick={() => onChange(path)}
          >
            <History className="size-3.5 text-faint" />
            <span className="truncate">{shortFolder(path)}</span>
          </Button>
        ))}
      </div>
      {browsing && (
        <FolderBrowser
          machineId={machineId}
          value={value}
          onChange={onChange}
          onClose={() => setBrowsing(false)}
        />
      )}
    </div>
  );
}

function FolderBrowser({ machineId, value, onChange, onClose }: FolderPickerProps & { onClose(): void }) {
  const [trail, setTrail] = useState({ path: value, back: '' });
  const [query, setQuery] = useState('');
  const { data, error, isPlaceholderData } = useQuery(
    machineApi(machineId).folders.list.queryOptions(
      { path: trail.path },
      { placeholderData: keepPreviousData },
    ),
  );
  function open(path: string) {
    setTrail({ path, back: data?.path ?? '' });
    setQuery('');
  }
  const folders = data?.folders.filter(({ name }) => matchesQuery(query, [name]));
  const parent = query ? undefined : data?.parent;

  return (
    <Modal title="Choose a folder" onClose={onClose}>
      <Command label="Filter by name" shouldFilter={false} vimBindings={false}>
        <Command.Input
          value={query}
          onValueChange={setQuery}
          placeholder="Filter by name"
          className={`${CONTROL} h-8 px-2.5`}
        />
        <p className="mt-3 min-h-4.5 font-mono text-xs text-soft wrap-anywhere">{data?.path}</p>
        <Command.List
          aria-busy={isPlaceholderData}
          className="mt-2 h-64 overflow-y-auto rounded-lg border p-1 outline-none aria-busy:opacity-60"
        >
          {error && (
            <Notice
              tone="danger"
              action={<Button onClick={() => open(trail.back)}>{trail.back ? 'Back' : 'Home'}</Button>}
            >
              {reasonOf(error).message}
            </Notice>
          )}
          {!data && !error && <SkeletonRows rows={4} />}
          {parent && (
            <Command.Item value={parent} onSelect={() => open(parent)} className={`${ITEM} text-soft`}>
              <CornerLeftUp className="text-faint" />
              Up one level
            </Command.Item>
          )}
          {folders?.map(({ name, path }) => (
            <Command.Item key={path} value={path} onSelect={() => open(path)} className={ITEM}>
              <Folder className="text-faint" />
              <span className="truncate">{name}</span>
            </Command.Item>
          ))}
          {folders?.length === 0 && (
            <p className="p-6 text-center text-faint">
              {query ? 'No folder matches.' : 'No folders in here.'}
            </p>
          )}
          {data?.truncated && (
            <p className="p-2 text-xs text-faint">
              There are more. Type the path to reach one that is not listed.
            </p>
          )}
        </Command.List>
      </Command>
      <div className="mt-4 flex justify-end gap-2">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={!data || isPlaceholderData}
          onClick={() => {
            if (data) onChange(data.path);
            onClose();
          }}
        >
          Use this folder
        </Button>
      </div>
    </Modal>
  );
}
