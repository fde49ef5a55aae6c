/** A source's symlinks become copies of what they lead to, so none is ever on disk and a review hides none. */
import { DroverError } from '@drover/schemas/errors';
import { clip, escaped } from '@drover/schemas/text';
import type { TreeFile } from './tree';

const MAX_HOPS = 16;
/** Links to folders of links multiply, even where they end in no file. */
const MAX_STEPS = 500_000;

export interface Entry extends TreeFile {
  isLink: boolean;
}

interface Folder {
  parent?: Folder;
  children: Map<string, Folder | Entry>;
}

export const unsafe = (path: string, fault: string) =>
  new DroverError('SOURCE_UNSAFE', `"${escaped(clip(path, 120))}" in the repository ${fault}.`);

function folderOf(entries: Entry[]): Folder {
  const root: Folder = { children: new Map() };
  for (const entry of entries) {
    const names = entry.path.split('/');
    const last = names.pop() ?? '';
    let folder = root;
    for (const name of names) {
      const known = folder.children.get(name);
      const child = known && 'children' in known ? known : { parent: folder, children: new Map() };
      folder.children.set(name, child);
      folder = child;
    }
    folder.children.set(last, entry);
  }
  return root;
}

/** A link that leads nowhere is left out. */
export function resolveLinks(entries: Entry[]): Generator<TreeFile> {
  let steps = 0;

  function follow(
    node: Folder | Entry | undefined,
    folder: Folder,
    hops: number,
  ): Folder | Entry | undefined {
    if (!node || 'children' in node || !node.isLink) return node;
    const target = node.data.toString();
    const names = target.split('/');
    steps += names.length;
    if (hops > MAX_HOPS || steps > MAX_STEPS)
      throw unsafe(node.path, 'is one of too many links in a row. Remove it');
    const leadsOut = () => unsafe(node.path, 'is a link that leads out of it. Remove the link');
    if (target.startsWith('/')) throw leadsOut();
    let here: Folder | Entry | undefined = folder;
    for (const name of names) {
      if (!here || !('children' in here)) return undefined;
      if (name === '..' && !here.parent) throw leadsOut();
      if (name === '..') here = here.parent;
      else if (name !== '' && name !== '.') here = follow(here.children.get(name), here, hops + 1);
    }
    return here;
  }

  function* walk(folder: Folder, prefix: string, above: Folder[]): Generator<TreeFile> {
    for (const [name, child] of folder.children) {
      const path = prefix + name;
      const node = follow(child, folder, 0);
      if (!node) continue;
      if (!('children' in node)) yield { path, executable: node.executable, data: node.data };
      else if (node === folder || above.includes(node) || above.length > 200 || ++steps > MAX_STEPS)
        throw unsafe(path, 'is a link that leads back into itself. Remove the link');
      else yield* walk(node, `${path}/`, [...above, folder]);
    }
  }

  return walk(folderOf(entries), '', []);
}
