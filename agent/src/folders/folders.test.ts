import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Folders } from './folders';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'drover-')));
const at = (path) => join(root, path);
for (const folder of ['work/app', 'work/.git', 'work/Zed', 'work-secret'])
  mkdirSync(at(folder), { recursive: true });
writeFileSync(at('work/file.txt'), '');
symlinkSync(at('work-secret'), at('work/way-out'));
afterAll(() => rmSync(root, { recursive: true }));

const anywhere = new Folders(undefined);
const limited = new Folders([at('work')]);

test('a folder is found as people type it', async () => {
  expect(await anywhere.open(` ${at('work/app')}/ `)).toBe(at('work/app'));
  for (const home of ['', '~', '~/']) expect(await anywhere.open(home)).toBe(realpathSync(homedir()));
});

test.each(['work/missing', 'work/file.txt'])('%s is refused by name', async (path) => {
  await expect(anywhere.open(at(path))).rejects.toMatchObject({
    code: 'FOLDER_NOT_FOUND',
    message: expect.stringContaining(at(path)),
  });
});

test('a listing has only folders, hidden ones last, and stops at the top of what is allowed', async () => {
  const { path, parent, folders } = await limited.list();
  expect([path, parent]).toEqual([at('work'), null]);
  expect(folders.map(({ name }) => name)).toEqual(['app', 'way-out', 'Zed', '.git']);
  expect((await limited.list(at('work/app'))).parent).toBe(at('work'));
});

test.each(['work-secret', 'work/../work-secret', 'work/way-out', 'not-there'])(
  'the policy keeps %s closed',
  async (path) => {
    await expect(limited.open(`${root}/${path}`)).rejects.toMatchObject({ code: 'POLICY_FORBIDS' });
  },
);
