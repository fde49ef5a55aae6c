import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as bodyOf } from 'node:stream/consumers';
import { joinParts } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../../../../scripts/testing/servers';
import { setAt } from '../../../config/paths';
import { windowsOn } from '../../../editors/cdp/windows';
import { silentLog } from '../../../log';
import { script, testMachine, write } from '../../../providers/testing/machine';
import { CHAT_LOG, SessionFolder } from '../../../sessions/store';
import { jsonLines } from '../../acp/testing/sessions';
import { Host } from '../../host';
import { ProcessTree } from '../../process/process-tree';
import { PERSON } from '../../testing/sessions';
import { startOn } from '../../testing/start';

const FULL = process.env.DROVER_TEST_BROWSER || 'chromium';
const BROWSER = existsSync(`${FULL}-headless-shell`) ? `${FULL}-headless-shell` : FULL;
const FLAGS = [
  '--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --site-per-process',
  `--disable-component-update --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'`,
  process.getuid() === 0 ? '--no-sandbox' : '',
].join(' ');
/** A browser starts slowly on a busy machine. */
const PATIENCE = { timeout: 60_000 };

/** It shows the state that the test holds, and tells the test of each key and click. */
const CHAT = `<title>project - Editor</title><textarea></textarea><button>Allow</button><main></main><script>
  const tell = (what, body) => fetch(what, { method: 'POST', body });
  const box = document.querySelector('textarea');
  box.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    tell('/send', box.value);
    box.value = '';
  };
  document.querySelector('button').onclick = () => tell('/press');
  (async () => { for (;;) {
    const state = await (await fetch('/state')).json();
    document.querySelector('main').textContent = JSON.stringify(state);
    if (state.windowTitle) document.title = state.windowTitle;
    if (state.draft !== undefined) box.value = state.draft;
    await new Promise((resolve) => setTimeout(resolve, 100));
  } })();
</script>`;

export const READ_CHAT = `JSON.parse(document.querySelector('main')?.textContent || '{"status":"panel_hidden"}')`;
export const PRESS = `(() => { const { x, y } = document.querySelector('button').getBoundingClientRect(); return { found: true, x: x + 5, y: y + 5 }; })()`;

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, port: server.address().port };
}

/** As in a desktop editor, a webview is a frame from another site, with its content in a frame of its own. */
function pagesOn(port) {
  const webview = (id, style) =>
    `<iframe style="${style}" src="http://localhost:${port}/webview?extensionId=${id}"></iframe>`;
  const frames = [
    webview('test.agent-two', ''),
    webview('test.agent&hidden', 'visibility: hidden'),
    webview('test.agent', 'margin: 90px'),
  ];
  return {
    '/chat': CHAT,
    '/workbench': `<title>project - Editor</title>${frames.join('')}`,
    '/webview?extensionId=test.agent': '<iframe style="margin: 20px" src="/chat"></iframe>',
  };
}

/** A machine whose provider `editor` is Chromium on a plain page, with a host in this process. */
export async function editorMachine(path) {
  const machine = testMachine();
  const cwd = join(machine.dir, 'project');
  mkdirSync(cwd);
  const state = { status: 'idle', id: 'first', messages: [] };
  const heard = [];
  const { port: sitePort } = await listen(async (request, response) => {
    const body = await bodyOf(request);
    if (request.method === 'POST') heard.push(request.url === '/send' ? body : request.url);
    if (request.url === '/send')
      state.messages.push({ role: 'human', content: body }, { role: 'assistant', content: 'Done.' });
    if (request.url === '/press') Object.assign(state, { status: 'idle', activeModal: null });
    const page = pagesOn(sitePort)[request.url] ?? '<iframe srcdoc="Another webview"></iframe>';
    response
      .setHeader('content-type', 'text/html')
      .end(request.url === '/state' ? JSON.stringify(state) : page);
  });
  const port = await freePort();
  // As a desktop editor's launcher does, it leaves Drover no child to follow.
  const cli = script(
    join(machine.dir, 'editor'),
    `[ "$1" = --version ] && exec echo 2.1.0
    [ -e "$0.broken" ] && echo "No display for $0" >&2 && exit 3
    [ "$2" = --by-hand ] || detach='setsid -f'
    exec $detach "${BROWSER}" ${FLAGS} --user-data-dir="${machine.dir}/profile" "$1" "$2" http://127.0.0.1:${sitePort}${path}`,
  );
  const host = new Host({ id: 'host', home: machine.home, log: silentLog, onIdle() {} });
  const { catalog, config, local } = await machine.open();
  const sessions = [];
  let opened;
  const quit = () =>
    opened?.exitCode === null && !opened.signalCode && new ProcessTree(newId(), opened.pid).end();
  onTestFinished(async () => {
    await Promise.all([quit(), ...sessions.map((driver) => driver.stop('The test ended.'))]);
  });

  async function passOnChanges() {
    await catalog.recheck();
    for (const driver of sessions)
      driver.updateProvider({ editorAccess: catalog.editorAccessOf(driver.detail.provider.type) });
  }

  async function start(type, { sessionId = newId(), ...rest } = {}) {
    const provider = await catalog.resolveLaunch({ type, cwd });
    const driver = await startOn(host, {
      sessionId,
      title: 'Test',
      owner: PERSON,
      cwd,
      size: {},
      provider,
      launch: {},
      ...rest,
    });
    sessions.push(driver);
    const log = new SessionFolder(machine.home.sessions, sessionId).pathOf(CHAT_LOG);
    return {
      driver,
      shows: (detail) => expect.poll(() => driver.detail, PATIENCE).toMatchObject(detail),
      said: () =>
        joinParts(jsonLines(log).filter(({ kind }) => kind)).map(({ kind, text }) => `${kind}: ${text}`),
      answer: (optionId, more) =>
        driver.answer({
          answerId: newId(),
          dialogId: driver.detail.dialog.id,
          optionId,
          by: PERSON,
          ...more,
        }),
      async send(text) {
        const { id } = await driver.send({ messageId: newId(), text, from: PERSON });
        const message = () => driver.detail.messages.find((each) => each.id === id);
        await expect.poll(() => message().state, PATIENCE).not.toBe('queued');
        return message();
      },
    };
  }

  const isRunning = async () => Array.isArray(await windowsOn(port));
  return {
    ...{ state, heard, port, cli, cwd, catalog, quit, isRunning, start },
    /** As a person would, and not Drover. */
    async open() {
      opened = spawn(cli, [`--remote-debugging-port=${port}`, '--by-hand'], {
        stdio: 'ignore',
        detached: true,
      });
      await expect.poll(isRunning, PATIENCE).toBe(true);
    },
    async save(type, files) {
      for (const [file, content] of Object.entries(files))
        write(join(machine.home.providers, 'any', type, file), content);
      await passOnChanges();
    },
    async allowOnly(folder) {
      await config.update((json) => setAt(json, ['policy', 'allowedFolders'], [folder]));
      await passOnChanges();
    },
    async enable(type, enabled = true) {
      await local.providers.setEnabled({ type, enabled });
      await passOnChanges();
    },
  };
}
