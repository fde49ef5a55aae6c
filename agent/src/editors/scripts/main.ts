/** The process in which an editor provider's scripts are loaded, and turned into source for the page. */
import { dieWithParent } from '../../local/die-with-parent';
import { type Library, openLibrary } from './library';
import type { Reply, Request } from './protocol';

dieWithParent();
let library: Library | undefined;

async function answer(request: Request): Promise<unknown> {
  if ('call' in request) return library?.get(request.call.name)?.(request.call.params);
  library = openLibrary(request.load);
  return [...library.keys()];
}

process.on('message', async (request: Request) => {
  const reply = (message: Reply) => process.send?.(message);
  try {
    reply({ result: await answer(request) });
  } catch (error) {
    reply({ error: String(error), stack: (error as Error | undefined)?.stack });
  }
});
