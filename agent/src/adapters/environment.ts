import { silentLog } from '../log';
import { userEnvironment } from '../providers/program';
import { learnLoginPath } from '../readiness/login-path';

/** The same for a preflight and a launch, and the same as a declarative provider's. */
export async function adapterEnvironment(): Promise<Record<string, string>> {
  await learnLoginPath(silentLog);
  return userEnvironment();
}
