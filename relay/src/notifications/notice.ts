import { newId } from '@drover/schemas/ids';
import type { NotificationEvent } from '@drover/schemas/notifications';
import { hasEnded } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import { hashToken } from '../tokens';
import type { Occurrence } from './watcher';

/** In the worst case, a push then stays under the 4,096 bytes that every push service takes. */
const BODY_LENGTH = 400;

/** What a notification says, in any format. */
export interface Notice {
  id: string;
  event: NotificationEvent | 'test';
  at: number;
  title: string;
  body: string;
  /** The page that it opens, from the relay's root. */
  path: string;
  /** The same for all notices of one session. */
  tag: string;
  teamId: string;
  machine?: { id: string; name: string };
  session?: { id: string; title: string; provider: string; status: string; dialogId?: string };
}

const ASKS = {
  permission: 'asks for permission',
  trust: 'asks whether to trust the folder',
  choice: 'has a question',
  'sign-in': 'needs to be signed in',
};
const HEADLINES = { needsYou: 'Needs you', finished: 'Finished', failed: 'Failed' };

/** Without what could end a header, or reorder the text around it. */
const oneLine = (text: string) =>
  text
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, '\ufffd')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const eventIdOf = ({ machine, session, event }: Occurrence) =>
  `evt_${hashToken(`${machine.id} ${session.id} ${event.key}`).slice(0, 32)}`;

export const tagOf = ({ machine, session }: Occurrence) => `${machine.id}/${session.id}`;

function describe({ session, event }: Occurrence): { happened: string; quoted: (string | undefined)[] } {
  const { dialog, status, statusNote, lastLine } = session;
  if (event.type === 'failed') {
    return { happened: status === 'lost' ? 'was lost' : 'failed', quoted: [statusNote, lastLine] };
  }
  if (dialog) return { happened: ASKS[dialog.kind], quoted: [dialog.title, dialog.excerpt] };
  return { happened: hasEnded(status) ? 'has exited' : 'has finished its turn', quoted: [lastLine] };
}

export function noticeOf(occurrence: Occurrence, { excerpts }: { excerpts: boolean }): Notice {
  const { machine, session, event } = occurrence;
  const { name } = machine.settings;
  const { happened, quoted } = describe(occurrence);
  const lines = [`${session.provider.name} on ${name} ${happened}.`, ...(excerpts ? quoted : [])];
  const query = new URLSearchParams({ machine: machine.id, id: session.id, team: machine.teamId });
  return {
    id: eventIdOf(occurrence),
    event: event.type,
    at: event.at,
    title: oneLine(`${HEADLINES[event.type]}: ${session.title}`),
    body: clip(lines.flatMap((line) => oneLine(line ?? '') || []).join('\n'), BODY_LENGTH),
    path: `/session?${query}`,
    tag: tagOf(occurrence),
    teamId: machine.teamId,
    machine: { id: machine.id, name },
    session: {
      id: session.id,
      title: session.title,
      provider: session.provider.type,
      status: session.status,
      dialogId: session.dialog?.id,
    },
  };
}

export const testNotice = (teamId: string): Notice => ({
  id: `test_${newId()}`,
  event: 'test',
  at: Date.now(),
  title: 'A test from Drover',
  body: 'Notifications reach you here.',
  path: `/settings?${new URLSearchParams({ tab: 'notifications', team: teamId })}`,
  tag: 'test',
  teamId,
});
