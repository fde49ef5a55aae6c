import { newId } from '@drover/schemas/ids';
import { useEffect, useMemo, useState } from 'react';
import { toast } from 'sonner';
import { useAccount } from '../account/account';
import { keepNewest, Shelf } from '../browser/storage';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import type { Comment } from './comments';

const MAX_COMMENTS = 100;
const MAX_REVIEWS = 50;
/** With the most comments, their message is still within the limit for one. */
export const COMMENT_LENGTH = 4000;

type Reviews = Shelf<{ comments: Comment[]; savedAt: number }>;

export interface Comments {
  all: Comment[];
  /** The one whose editor is open. */
  editing: string | undefined;
  add(place: Pick<Comment, 'path' | 'anchor'>): void;
  change(id: string, change: Partial<Comment>): void;
  /** Closes any other editor, and drops a comment that was left empty. */
  edit(id: string | undefined): void;
  remove(ids: string[]): void;
}

/** A session's unsent comments. Every keystroke is saved, and this browser's tabs share them. */
export function useComments(session: SessionAddress): Comments {
  const userId = useAccount().user.id;
  const key = sessionKey(session);
  const reviews = useMemo((): Reviews => new Shelf(`review.${userId}`), [userId]);
  const [all, setAll] = useState(() => reviews.get(key)?.comments.filter(({ text }) => text.trim()) ?? []);
  const [editing, setEditing] = useState<string>();
  useEffect(() => {
    keepNewest(reviews, MAX_REVIEWS);
    return reviews.watch((changed) => changed === key && setAll(reviews.get(key)?.comments ?? []));
  }, [reviews, key]);

  return useMemo(() => {
    const update = (next: (comments: Comment[]) => Comment[]) =>
      setAll((earlier) => {
        const comments = next(earlier);
        if (!reviews.set(key, comments.length > 0 ? { comments, savedAt: Date.now() } : undefined))
          queueMicrotask(() =>
            toast('This browser could not save your comments. Send them before you leave.', {
              id: 'unsaved',
            }),
          );
        return comments;
      });
    const edit = (id: string | undefined) => {
      update((comments) => comments.filter((each) => each.id === id || each.text.trim()));
      setEditing(id);
    };
    return {
      all,
      editing,
      edit,
      add(place) {
        if (all.length >= MAX_COMMENTS)
          return void toast.error(`Send these ${MAX_COMMENTS} comments before you write more.`);
        const id = newId();
        update((comments) => [...comments, { ...place, id, text: '' }]);
        edit(id);
      },
      change: (id, change) =>
        update((comments) => comments.map((each) => (each.id === id ? { ...each, ...change } : each))),
      remove: (ids) => update((comments) => comments.filter(({ id }) => !ids.includes(id))),
    };
  }, [all, editing, reviews, key]);
}
