import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Reason } from '@drover/schemas/errors';
import type { Caller, TerminalSize } from '@drover/schemas/fields';
import type { SessionDetail } from '@drover/schemas/session';
import { privateSocketDir } from '@drover/schemas/wire/local-socket';
import type { EditorAccess } from '../editors/access';
import type { Home } from '../home';
import { HOST_SCRIPT } from '../package';
import type { CliLaunchable, Launchable } from '../providers/launch';
import type { RecordingPlan } from '../recordings/plan';
import type { SessionRecord } from '../sessions/store';

/** A host outlives upgrades, so a daemon must go on speaking every earlier version of its router. */
export const HOST_PROTOCOL = 1;

export const NO_TERMINAL: Reason = {
  code: 'NOT_SUPPORTED',
  message: 'This session has no terminal. Use its chat, or "drover session transcript".',
};

export const NO_EDITOR: Reason = {
  code: 'NOT_SUPPORTED',
  message: 'This session does not run in an editor.',
};

export const HOST_SOCKET_NAME = /^host-([a-z0-9]+)\.sock$/;
export const hostSocket = (home: Home, hostId: string) =>
  join(privateSocketDir(home.root), `host-${hostId}.sock`);

/** Identifies the host's code as it is on disk now. New sessions go only to a host that runs that code. */
export const installedHostBuild = () => createHash('sha256').update(readFileSync(HOST_SCRIPT)).digest('hex');

/** Everything that a host needs to run a session. It reads no configuration and no provider itself. */
export interface LaunchPlan<Provider extends Launchable = Launchable> {
  sessionId: string;
  title: string;
  owner: Caller;
  cwd: string;
  size: TerminalSize;
  prompt?: string;
  record?: boolean;
  recording?: RecordingPlan;
  provider: Provider;
  launch: SessionRecord['launch'];
  /** What a resumed session keeps. */
  earlier?: Pick<SessionDetail, 'createdAt' | 'messages' | 'closedDialogs'>;
}

/** What reaches a running session when its provider changes. */
export interface ProviderUpdate {
  /** Absent if the provider has gone. The session then keeps the spec that it has. */
  spec?: CliLaunchable['spec'];
  /** For an editor's session. Without it, the session keeps what it has. */
  editorAccess?: EditorAccess;
  /** The mode that the machine now has. A session stops pressing buttons once that is not its own. */
  autoApproveMode: string | null;
}
