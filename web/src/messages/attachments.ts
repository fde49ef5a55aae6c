/** Images of drafts and unconfirmed messages. They are too large for local storage, which only names them. */
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Image } from '@drover/schemas/session';
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { Shelf } from '../browser/storage';

/** An image that nothing names is kept this long, in case its message fails on the machine. */
const UNNAMED_MS = 60 * 60 * 1000;

export interface Attachment {
  /** Begins with the time that it was stored. */
  key: string;
  /** Of its base64. */
  length: number;
}

const store = createStore('drover.attachments', 'v1');

export async function storeAttachment(image: Image): Promise<Attachment> {
  const key = `${Date.now()}.${newId()}`;
  await sweepAttachments();
  await set(key, image, store).catch(() => {
    throw new DroverError('LIMIT_EXCEEDED', 'This browser has no room for the image, or may not store it.');
  });
  return { key, length: image.base64.length };
}

export async function readAttachment({ key }: Attachment): Promise<Image> {
  const image = await get<Image>(key, store);
  if (!image) throw new DroverError('NOT_FOUND', 'This browser no longer has its image. Attach it again.');
  return image;
}

/** Deletes the images that no account's draft or message names. */
export async function sweepAttachments(): Promise<void> {
  const named = new Set(
    ['draft', 'outbox'].flatMap((name) => {
      const shelf = new Shelf<{ images?: Attachment[] }>(name);
      return shelf.keys().flatMap((key) => shelf.get(key)?.images?.map((image) => image.key) ?? []);
    }),
  );
  const isUnwanted = (key: string) => !named.has(key) && Date.now() - Number.parseInt(key, 10) > UNNAMED_MS;
  await keys<string>(store)
    .then((stored) => delMany(stored.filter(isUnwanted), store))
    // A browser that may not store images has none to delete.
    .catch(() => {});
}
