import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure, inRoot, run, step } from './commands';
import { findOnPath, findPostgres } from './testing/programs';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Resolves to false where that would need a password, or where there is no apt. */
async function installWithApt(...names: string[]): Promise<boolean> {
  if (!findOnPath('apt-get')) return false;
  const isRoot = process.getuid?.() === 0;
  const asRoot = (...args: string[]) => (isRoot ? run('env', args) : run('sudo', ['-n', 'env', ...args]));
  if (
    !(await asRoot('true').then(
      () => true,
      () => false,
    ))
  )
    return false;
  await step(`Installing ${names.join(' and ')}`, async () => {
    await asRoot('apt-get', 'update');
    await asRoot(
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      'install',
      '-y',
      '--no-install-recommends',
      ...names,
    );
  });
  return true;
}

/** For programs whose tests are skipped without them. Each is named as its Debian package is. */
export async function installIfPossible(...programs: string[]): Promise<void> {
  const missing = programs.filter((program) => !findOnPath(program));
  if (missing.length > 0) await installWithApt(...missing);
}

export async function installPostgres(): Promise<void> {
  if (!findPostgres() && !(await installWithApt('postgresql'))) {
    throw new Failure('The tests need PostgreSQL. Install it, with initdb on PATH, and run them again.');
  }
}

/**
 * Installs one version of a conda-forge package into `.cache/programs`, and resolves to its `bin` folder.
 * It is for programs that Debian lacks.
 */
export async function installFromConda(name: string, version: string): Promise<string> {
  const prefix = inRoot('.cache/programs', `${name}-${version}`);
  const stamp = join(prefix, '.installed');
  if (!existsSync(stamp)) {
    if (!findOnPath('micromamba')) {
      throw new Failure(
        `This needs ${name}, which micromamba installs. Put micromamba on PATH, and try again.`,
      );
    }
    await rm(prefix, { recursive: true, force: true });
    const from = ['--override-channels', '-c', 'conda-forge'];
    await step(`Installing ${name} ${version}`, () =>
      run('micromamba', ['create', '-y', '-q', '-p', prefix, ...from, `${name}=${version}`]),
    );
    await writeFile(stamp, '');
  }
  return join(prefix, 'bin');
}

/**
 * Installs a browser and each missing program, given with its Debian package.
 * Resolves to the variables that tell the tests of them.
 */
export async function installTestTools(programs: Record<string, string>): Promise<NodeJS.ProcessEnv> {
  for (const [program, debianPackage] of Object.entries(programs)) {
    if (!findOnPath(program) && !(await installWithApt(debianPackage))) {
      throw new Failure(`The tests need ${program}. Install ${debianPackage}, and run them again.`);
    }
  }
  const findBrowser = () => process.env.DROVER_TEST_BROWSER || findOnPath(...BROWSERS);
  if (!findBrowser() && !(await installWithApt('chromium', 'chromium-headless-shell'))) {
    await step("Installing Playwright's Chromium", () =>
      run('playwright', ['install', 'chromium'], { cwd: inRoot('e2e') }),
    );
  }
  return { DROVER_TEST_BROWSER: findBrowser() };
}
