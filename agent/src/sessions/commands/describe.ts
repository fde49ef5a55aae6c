import type { Message, SessionDetail, SessionOption, SessionSummary } from '@drover/schemas/session';
import { clip } from '@drover/schemas/text';
import { table } from '../../cli/output';

const PREVIEW_LENGTH = 40;

function describeOption({ id, value, choices }: SessionOption): string {
  const others = choices.map((choice) => choice.value).filter((each) => each !== value);
  return `Option:    ${id} = ${value}${others.length > 0 ? `  (or ${others.join(', ')})` : ''}`;
}

function describeMessage({ id, state, preview, note }: Message): string {
  const text = JSON.stringify(clip(preview, PREVIEW_LENGTH));
  return `Message:   ${id} ${text} is ${state}${note ? `. ${note}` : ''}`;
}

export function describeSession(session: SessionSummary & Partial<SessionDetail>): string {
  const { id, title, provider, cwd, pid, status, statusNote, dialog, commands = [] } = session;
  const lines = [
    `${id}  ${title}`,
    `Status:    ${status}${session.archivedAt ? ', archived' : ''}${statusNote ? `. ${statusNote}` : ''}`,
    `Provider:  ${provider.name} (${provider.type}), pid ${pid}`,
    `Folder:    ${cwd}`,
    ...(session.options ?? []).map(describeOption),
    ...(session.controls ?? [])
      .filter(({ kind }) => kind === 'keys')
      .map(({ id, label }) => `Control:   ${id}  (${label})`),
    ...(commands.length > 0 ? [`Commands:  ${commands.map(({ name }) => `/${name}`).join(', ')}`] : []),
    ...(session.messages ?? []).filter(({ state }) => state !== 'delivered').map(describeMessage),
  ];
  if (!dialog) return lines.join('\n');
  const next =
    dialog.options.length > 0
      ? `drover session answer ${id} OPTION --dialog ${dialog.id}`
      : `drover session attach ${id}`;
  const options = dialog.options.map((option) => `  ${option.id}  ${option.label}`);
  return [...lines, '', dialog.title, dialog.excerpt, ...options, `To answer: ${next}`].join('\n');
}

export function describeSessions(sessions: SessionSummary[]): string {
  if (sessions.length === 0) return 'No sessions. Start one with "drover session start TYPE".';
  return table(
    ['ID', 'STATUS', 'PROVIDER', 'TITLE', 'FOLDER'],
    sessions.map(({ id, status, provider, title, cwd }) => [id, status, provider.type, title, cwd]),
  );
}
