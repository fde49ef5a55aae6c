import { type ReportOptions, report } from '../cli/output';
import { AGENT_VERSION } from '../package';
import { checkDaemon, checkService } from './daemon';
import { CHECKS, type CheckName, type Finding, failure } from './finding';
import { checkPermissions } from './permissions';
import { checkPath, checkProviders, checkPty } from './programs';
import { type Contact, checkProxy, checkRelay, checkVersion, contactRelay } from './relay';

const MARKS = { ok: '✓', skipped: '-', warn: '⚠', fail: '✗' };
const NAME_WIDTH = Math.max(...CHECKS.map(({ length }) => length));

type Result = Finding & { check: CheckName };

function describe(results: Result[]): string {
  const indented = (text: string) => text.replaceAll('\n', `\n${' '.repeat(NAME_WIDTH + 4)}`);
  const lines = results.map((result) => {
    const text = 'fix' in result ? `${result.message}\n→ ${result.fix}` : result.message;
    return `${MARKS[result.status]} ${result.check.padEnd(NAME_WIDTH)}  ${indented(text)}`;
  });
  const count = (wanted: string) => results.filter(({ status }) => status === wanted).length;
  return `${lines.join('\n')}\n\nFailures: ${count('fail')}. Warnings: ${count('warn')}.`;
}

export async function doctor(names: CheckName[], options: ReportOptions): Promise<void> {
  let contact: Promise<Contact> | undefined;
  const withContact = (check: (contact: Contact) => Finding[] | Promise<Finding[]>) => () => {
    contact ??= contactRelay();
    return contact.then(check);
  };
  const checks: Record<CheckName, () => Finding[] | Promise<Finding[]>> = {
    permissions: checkPermissions,
    daemon: checkDaemon,
    service: checkService,
    proxy: withContact(checkProxy),
    relay: withContact(checkRelay),
    version: withContact(checkVersion),
    path: checkPath,
    pty: checkPty,
    providers: checkProviders,
  };

  const results: Result[] = [];
  for (const check of CHECKS.filter((name) => names.length === 0 || names.includes(name))) {
    const fix = 'Fix what "drover doctor permissions" finds. "drover daemon logs" may say more.';
    const findings = await Promise.resolve()
      .then(checks[check])
      .catch((error) => [failure(error, fix)]);
    results.push(...findings.map((finding) => ({ check, ...finding })));
  }
  const isHealthy = results.every(({ status }) => status !== 'fail');
  report(options, { ok: isHealthy, version: AGENT_VERSION, checks: results }, () => describe(results));
  if (!isHealthy) process.exitCode = 1;
}
