import { mkdir, writeFile } from 'node:fs/promises';
import { API } from 'typescript/sync';
import { Failure, inRoot } from './commands';

const PUBLISHED = ['index', 'calls', 'procedures'];

/** Writes the declarations of `@drover/agent/client`, which must stand alone: its package has no dependencies. */
export async function writeClientTypes(): Promise<void> {
  const sourceOf = (name: string) => inRoot('agent/src/client', `${name}.ts`);
  using api = new API({ cwd: inRoot('agent') });
  const program = api.createProgram(
    [sourceOf('index')],
    api.parseConfigFile(inRoot('agent/tsconfig.json')).options,
  );
  await mkdir(inRoot('agent/dist/client'), { recursive: true });
  for (const name of PUBLISHED) {
    const [file] = program.getDeclarationEmit([sourceOf(name)]).outputFiles.values();
    // With the extension, they resolve under every `moduleResolution`.
    const text = file?.text.replace(/from '(\.\/\w+)'/g, "from '$1.js'");
    const outside = text?.match(/^.*(?:import\(|from '[^.]|from '\.\.).*$/m)?.[0];
    if (!text || outside)
      throw new Failure(`The client's ${name}.d.ts does not stand alone: ${outside ?? 'it is empty'}`);
    await writeFile(inRoot('agent/dist/client', `${name}.d.ts`), text);
  }
}
