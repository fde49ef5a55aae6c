import { hasEnded } from '@drover/schemas/status';
import type { Services } from '../daemon/services';
import { clearLiveMarks, prune } from './files';

const SWEEP_MS = 60 * 60_000;
const CONFIG_CHECK_MS = 2000;

/**
 * Applies the limits on recordings at start-up, hourly, and when they change. A host makes room for
 * each new file itself, so the total also holds while no daemon runs. Returns a function that stops it.
 */
export function keepRecordingsBounded({
  home,
  config,
  sessions: { registry },
  log,
}: Pick<Services, 'home' | 'config' | 'sessions' | 'log'>): () => void {
  const warn = (error: Error) => log.warn(`Old recordings could not be deleted: ${error.message}`);
  /** A host that died has left its marks. In turn, so that a resumed session's new mark is safe. */
  const settle = (id: string) =>
    registry.inTurn(id, async () => {
      const status = registry.find(id)?.detail.status;
      if (status && hasEnded(status)) await clearLiveMarks(home.sessions, [id]);
    });

  let last = { settings: '', at: 0 };
  const sweep = () => {
    // The stand-in for an unreadable config has the default limits, which may be lower than the file's.
    if (config.failure) return;
    const { recordings } = config.current;
    const settings = JSON.stringify(recordings);
    if (settings === last.settings && Date.now() - last.at < SWEEP_MS) return;
    last = { settings, at: Date.now() };
    prune(home.sessions, recordings).catch(warn);
  };

  const timer = setInterval(sweep, CONFIG_CHECK_MS).unref();
  const stopListening = registry.onChange((id) => {
    if (registry.find(id)?.detail.status === 'lost') settle(id).catch(warn);
  });
  Promise.all(registry.all.map(({ detail }) => settle(detail.id))).then(sweep, warn);
  return () => {
    clearInterval(timer);
    stopListening();
  };
}
