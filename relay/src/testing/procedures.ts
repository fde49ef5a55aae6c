import { machineRouter } from '../../../agent/src/daemon/router';
import { relayRouter } from '../router';

const listed = (router) =>
  Object.entries(router._def.procedures).map(([path, { _def }]) => ({ path, type: _def.type, def: _def }));

export const RELAY_PROCEDURES = listed(relayRouter);

/** The daemon's own `daemon.*` are for its local socket, and must have no rule. */
const isLocal = ({ path }) => path.startsWith('daemon.');
export const LOCAL_PROCEDURES = listed(machineRouter).filter(isLocal);
export const MACHINE_PROCEDURES = listed(machineRouter).filter((procedure) => !isLocal(procedure));

/** What the permission table calls the two halves of a terminal stream. */
export const STREAMS = ['terminal.watch', 'terminal.type'];
