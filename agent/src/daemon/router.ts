import { adaptersRouter } from '../adapters/router';
import { changesRouter } from '../changes/router';
import { chatRouter } from '../chat/router';
import { configRouter } from '../config/router';
import { foldersRouter } from '../folders/router';
import { inspectorRouter } from '../inspector/router';
import { logsRouter } from '../logs/router';
import { AGENT_VERSION } from '../package';
import { providerCommandProcedures, providersRouter } from '../providers/router';
import { recordingsRouter } from '../recordings/router';
import { sessionsRouter } from '../sessions/router';
import { sourcesRouter } from '../sources/router';
import { uploadsRouter } from '../uploads/router';
import { usageRouter } from '../usage/router';
import { worktreesRouter } from '../worktrees/router';
import { procedure, router } from './trpc';

/** None of these has a rule in the permission table, so they can be called only on the machine. */
const daemonRouter = router({
  status: procedure.query(({ ctx }) => ({
    pid: process.pid,
    version: AGENT_VERSION,
    runningSessions: ctx.sessions.registry.live.length,
    ...ctx.link.status,
  })),

  /** Picks up a new enrolment. */
  reconnect: procedure.mutation(({ ctx }) => ctx.link.restart()),

  stop: procedure.mutation(({ ctx }) => void setImmediate(ctx.shutDown)),
});

export const machineRouter = router({
  daemon: daemonRouter,
  adapters: adaptersRouter,
  changes: changesRouter,
  chat: chatRouter,
  config: configRouter,
  folders: foldersRouter,
  inspector: inspectorRouter,
  logs: logsRouter,
  providers: providersRouter,
  recordings: recordingsRouter,
  sessions: sessionsRouter,
  sources: sourcesRouter,
  uploads: uploadsRouter,
  usage: usageRouter,
  worktrees: worktreesRouter,
  ...providerCommandProcedures,
});

export type MachineRouter = typeof machineRouter;
