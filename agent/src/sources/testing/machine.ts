import { onTestFinished } from 'vitest';
import { router } from '../../daemon/trpc';
import { testMachine } from '../../providers/testing/machine';
import { Assignments } from '../assignments';
import { sourcesRouter } from '../router';
import { Sources } from '../sources';
import { SourceStore } from '../store';

/** A machine's sources, wired as a daemon wires them. Pass an earlier one's `files` to restart it. */
export async function sourceMachine(files = testMachine()) {
  const record = (line) => void files.lines.push(line);
  const log = { info: record, warn: record, error: record };
  const store = new SourceStore(files.home, log);
  const { catalog, config, info } = await files.open(store.forCatalog);
  const sources = new Sources({ store, config, providers: catalog, log });
  const assignments = new Assignments(sources);
  onTestFinished(() => {
    assignments.close();
    sources.fetcher.close();
  });
  const context = {
    config,
    sources,
    assignments,
    link: { status: { connected: true } },
    outbox: { audit() {} },
  };
  const as = (kind) =>
    router({ sources: sourcesRouter }).createCaller({ ...context, caller: { kind, id: kind, name: kind } })
      .sources;
  const local = as('local');

  async function review(request, caller = local) {
    for await (const step of await caller.review(request)) if (step.phase === 'ready') return step.review;
  }
  const add = async (request) => local.approve(await review(request));
  return {
    ...files,
    files,
    store,
    catalog,
    config,
    info,
    assignments,
    local,
    remote: as('user'),
    review,
    add,
  };
}
