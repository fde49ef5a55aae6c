import { existsSync } from 'node:fs';

const FULL = process.env.DROVER_TEST_BROWSER || undefined;
/** Debian's Chromium without its toolbars, which cost as much to draw as the page does. */
const SHELL = FULL && existsSync(`${FULL}-headless-shell`) ? `${FULL}-headless-shell` : FULL;

export const browserWith = (flag: string) => ({ executablePath: SHELL, args: ['--disable-quic', flag] });

/** For notifications and installing, which the headless shell lacks. */
export const FULL_BROWSER = { executablePath: FULL, channel: 'chromium', args: ['--disable-quic'] };
