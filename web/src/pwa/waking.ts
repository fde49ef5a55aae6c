const TICK_MS = 1000;
const STALL_MS = 5000;

/** Calls `woke` on any sign that the page may have slept or changed network, for as long as it lives. */
export function onWaking(woke: () => void): void {
  const ifVisible = () => document.hidden || woke();
  document.addEventListener('visibilitychange', ifVisible);
  document.addEventListener('resume', woke);
  window.addEventListener('pageshow', ({ persisted }) => persisted && woke());
  window.addEventListener('online', woke);

  // A laptop's lid can open with no event at all, but its timers have then stood still.
  let tickedAt = Date.now();
  setInterval(() => {
    if (Date.now() - tickedAt > STALL_MS) ifVisible();
    tickedAt = Date.now();
  }, TICK_MS);
}
