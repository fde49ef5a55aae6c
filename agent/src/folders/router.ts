import { FolderPath } from '@drover/schemas/fields';
import { z } from 'zod';
import { procedure, router } from '../daemon/trpc';
import { Folders } from './folders';

const RECENT_FOLDERS = 8;

const withFolders = procedure.use(({ ctx, next }) =>
  next({ ctx: { folders: new Folders(ctx.config.current.policy.allowedFolders) } }),
);

export const foldersRouter = router({
  list: withFolders
    .input(z.strictObject({ path: FolderPath.optional() }).optional())
    .query(({ ctx, input }) => ctx.folders.list(input?.path)),

  /** Where sessions were last started, newest first. */
  recent: withFolders.query(({ ctx }) => {
    const paths = new Set(ctx.sessions.list().map(({ cwd }) => ctx.sessions.worktrees.originOf(cwd)));
    return ctx.folders.usable([...paths].slice(0, RECENT_FOLDERS));
  }),
});
