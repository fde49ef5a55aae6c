import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';

/** The licence texts of the packages that a bundle was made from. `inputs` are esbuild's, relative to `root`. */
export async function licenceNotices(root: string, inputs: string[]): Promise<string> {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map(async (relative) => {
    const folder = resolve(root, relative);
    const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? await readFile(join(folder, file), 'utf8') : ''}`.trim();
  });
  return `${(await Promise.all(notices)).join('\n\n---\n\n')}\n`;
}
