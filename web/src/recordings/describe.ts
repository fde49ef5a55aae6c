import type { RecordingEnd, RecordingInfo } from '@drover/schemas/recording';
import { fileSize } from '../ui/file-size';

export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (value: number) => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export const startOf = ({ startedAt }: RecordingInfo) =>
  new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

const ENDINGS: Partial<Record<RecordingEnd, string>> = {
  continued: 'continues in the next',
  'no-room': 'cut short: no room',
  interrupted: 'cut short',
};

export function factsOf({ kind, duration, bytes, end, hasKeystrokes }: RecordingInfo): string {
  const facts = end === null ? ['Being recorded'] : [clockTime(duration), fileSize(bytes), ENDINGS[end]];
  return [kind === 'moment' && 'Saved moment', ...facts, hasKeystrokes && 'with keystrokes']
    .filter(Boolean)
    .join(' · ');
}
