import { useRef, useState } from 'react';
import { useAccount } from '../account/account';
import { keepNewest, Shelf } from '../browser/storage';
import type { Attachment } from './attachments';
import type { UploadedFile } from './uploads';

const MAX_DRAFTS = 50;

export interface Draft {
  text: string;
  images: Attachment[];
  files: UploadedFile[];
}

type Drafts = Shelf<Partial<Draft> & { savedAt: number }>;

const isEmpty = ({ text, images, files }: Draft) => !text && images.length === 0 && files.length === 0;

export type ChangeDraft = (change: (latest: Draft) => Partial<Draft>) => void;

/** A message that survives leaving the page. The key must not change while the component is mounted. */
export function useMessageDraft(key: string): [Draft, ChangeDraft] {
  const drafts: Drafts = new Shelf(`draft.${useAccount().user.id}`);
  const [draft, setDraft] = useState((): Draft => ({ text: '', images: [], files: [], ...drafts.get(key) }));
  const latest = useRef(draft);
  const save: ChangeDraft = (change) => {
    const earlier = latest.current;
    const next = { ...earlier, ...change(earlier) };
    latest.current = next;
    setDraft(next);
    drafts.set(key, isEmpty(next) ? undefined : { ...next, savedAt: Date.now() });
    if (isEmpty(earlier)) keepNewest(drafts, MAX_DRAFTS);
  };
  return [draft, save];
}

export function useDraft(key: string): [string, (text: string) => void] {
  const [draft, save] = useMessageDraft(key);
  return [draft.text, (text) => save(() => ({ text }))];
}
