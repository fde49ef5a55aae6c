/**
 * The relay may live under a sub-path, which addresses such as those in `routes` leave out. Next's Link and router
 * add it. Whatever else hands an address to the browser does so through here, and the linter sees to that.
 */
const BASE_PATH = process.env.DROVER_BASE_PATH ?? '';

/** An address as the browser needs it. One that does not start with a slash stays as it is. */
export const onRelay = (address: string) => (address.startsWith('/') ? BASE_PATH + address : address);

/** Without a final slash. */
export const relayUrl = () => location.origin + BASE_PATH;

/** This page's address, as `routes` would give it. */
export const currentAddress = () =>
  location.pathname.replace(BASE_PATH, '') + location.search + location.hash;

export const fetchFromRelay = (path: string, options: RequestInit) => fetch(onRelay(path), options);

/** Loads a page anew, so that nothing of this one stays in memory. */
export const loadPage = (address: string) => location.assign(onRelay(address));

/** As `loadPage`, with no way back. */
export const replacePage = (address: string) => location.replace(onRelay(address));

/** Changes the address, and stays on the page. */
export const replaceAddress = (address: string) => history.replaceState(null, '', onRelay(address));
