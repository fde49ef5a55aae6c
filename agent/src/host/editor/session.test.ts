import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newId } from '@drover/schemas/ids';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../editors/cdp/connection';
import { windowsOn } from '../../editors/cdp/windows';
import { editorMachine, listen, PRESS, READ_CHAT } from './testing/editor';

const JOURNEY_MS = 240_000;
const ASKING = {
  status: 'waiting_approval',
  activeModal: { message: 'Run it?\nmake all', buttons: ['Allow', 'Deny'] },
};

const tell = (what, key) =>
  `fetch('/${what}/' + \${ ${key} }, { method: 'POST' }).then(() => ({ ok: true }))`;

const manifest = (more) => ({
  'provider.v1.json': {
    type: 'editor',
    name: 'Editor',
    category: 'ide',
    defaultScriptDir: 'scripts',
    ...more,
  },
});
const moduleWith = (more = '') => ({
  'scripts/scripts.js': `module.exports = {
    readChat: () => ${JSON.stringify(READ_CHAT)},
    resolveAction: () => ${JSON.stringify(PRESS)},
    openPanel: () => "fetch('/open', { method: 'POST' })",
    ${more}
  };`,
});

test(
  'an editor that a person started is driven, found again and left running, whatever its scripts do',
  async () => {
    const editor = await editorMachine('/chat');
    const { state, heard, port } = editor;
    const typing = { cdpPorts: [port], inputMethod: 'cdp-type-and-send', inputSelector: 'textarea' };
    await editor.save('editor', { ...manifest(typing), ...moduleWith() });
    await editor.enable('editor');
    await expect(editor.start('editor')).rejects.toMatchObject({ code: 'EDITOR_UNREACHABLE' });
    await editor.open();
    const session = await editor.start('editor');
    const { driver } = session;

    const awkward = 'It\'s "two"\n`lines` $& 😀';
    expect(await session.send(awkward)).toMatchObject({ state: 'delivered' });
    await session.shows({ status: 'idle', lastLine: 'Done.', turnEndedAt: expect.any(Number) });
    await (await editor.start('editor')).shows({ status: 'exited', reasonCode: 'EDITOR_IN_USE' });

    // A dialog holds messages back, and an answer lands only on the dialog that was seen, once.
    Object.assign(state, ASKING);
    await session.shows({
      status: 'approval',
      dialog: { kind: 'permission', title: 'Run it?', excerpt: 'make all' },
    });
    const seen = driver.detail.dialog.id;
    const held = session.send('again');
    state.activeModal = { ...ASKING.activeModal, message: 'Run it?\nmake clean' };
    await session.shows({ dialog: { excerpt: 'make clean' } });
    await expect(session.answer('1', { dialogId: seen })).rejects.toMatchObject({ code: 'DIALOG_STALE' });
    const retry = { answerId: newId(), dialogId: driver.detail.dialog.id };
    await Promise.all([session.answer('1', retry), session.answer('1', retry)]);
    await held;
    expect(heard).toEqual([awkward, '/press', 'again']);

    Object.assign(state, { draft: 'half typed', title: 'Typing' });
    await editor.save(
      'editor',
      moduleWith(`listSessions: () => '[{ id: "first" }]', switchSession: () => '({ switched: false })'`),
    );
    await session.shows({ options: [{ choices: [{ label: 'Typing' }] }] });
    await session.shows({ status: 'idle' });
    const { statusSince, turnEndedAt } = driver.detail;
    expect(await session.send('mixed')).toMatchObject({
      state: 'failed',
      note: expect.stringContaining('has not sent'),
    });
    await expect(driver.setOption('conversation', 'typing')).rejects.toMatchObject({
      code: 'OPTION_NOT_FOUND',
    });
    await expect(driver.setOption('conversation', 'FIRST')).rejects.toMatchObject({ code: 'AGENT_REFUSED' });
    // A message that failed was no turn, so nobody is told that one has finished.
    expect(driver.detail).toMatchObject({ status: 'idle', statusSince, turnEndedAt });
    state.draft = '';

    const failures = [
      [
        `() => { throw new Error('No /home/someone/file') }`,
        'SCRIPT_FAILED',
        /failed. Error: No (?!.*someone)/,
      ],
      [`() => 'missing.thing'`, 'SCRIPT_FAILED', /ReferenceError/],
      [`() => '({ status: "idle" })'`, 'SCRIPT_RESULT_INVALID', /messages/],
      [`() => '({ status: "waiting_approval", messages: [] })'`, 'SCRIPT_RESULT_INVALID', /activeModal/],
      [`() => 'new Promise(() => {})'`, 'SCRIPT_FAILED', /more than 0.5 s/],
      [`() => process.exit(1)`, 'SCRIPT_FAILED', /process ended/],
      [`() => 'for (;;);'`, 'SCRIPT_FAILED', /more than 0.5 s/],
      [`() => 7`, 'SCRIPT_FAILED', /JavaScript source/],
      [`() => { for (;;); }`, 'SCRIPT_FAILED', /more than 0.5 s/],
    ];
    for (const [readChat, reasonCode, note] of failures) {
      const scriptTimeoutMs = note.source.includes('more than') ? 500 : undefined;
      await editor.save('editor', {
        ...manifest({ ...typing, scriptTimeoutMs }),
        ...moduleWith(`readChat: ${readChat}`),
      });
      await session.shows({ status: 'unknown', reasonCode, statusNote: expect.stringMatching(note) });
    }
    state.status = 'panel_hidden';
    await editor.save('editor', { ...manifest(typing), ...moduleWith() });
    await session.shows({ status: 'unknown', reasonCode: 'EDITOR_PANEL_CLOSED' });
    await expect.poll(() => heard).toContain('/open');
    Object.assign(state, { status: 'idle', draft: undefined });
    await session.shows({ status: 'idle' });

    await editor.enable('editor', false);
    await session.shows({ status: 'unknown', reasonCode: 'PROVIDER_DISABLED' });
    await editor.enable('editor');
    await session.shows({ status: 'idle' });

    await editor.quit();
    await session.shows({ status: 'unknown', reasonCode: 'EDITOR_UNREACHABLE' });
    const waiting = session.send('again');
    state.id = 'renamed';
    await editor.open();
    expect(await waiting).toMatchObject({ state: 'delivered' });
    await session.shows({ status: 'idle' });

    // The editor makes pictures only while someone asks for them.
    const calls = vi.spyOn(Connection.prototype, 'call');
    const called = () => calls.mock.calls.map(([method]) => method);
    await expect.poll(called).toContain('Runtime.evaluate');
    expect(called()).not.toContain('Page.startScreencast');
    let picture;
    while (!picture) picture = await driver.pictures.next();
    expect(picture.base64).toMatch(/^\/9j\//);
    state.messages.push({ role: 'assistant', content: 'More.' });
    await expect.poll(async () => (await driver.pictures.next(picture.id))?.base64).toMatch(/^\/9j\//);
    await expect.poll(called).toContain('Page.stopScreencast');
    calls.mockRestore();

    await session.shows({ lastLine: 'More.' });
    await driver.stop('Stopped.');
    expect(await editor.isRunning()).toBe(true);
    const resumed = await editor.start('editor', {
      sessionId: driver.detail.id,
      earlier: driver.detail,
      launch: { resumed: { resumeId: 'again' } },
    });
    await resumed.shows({ status: 'idle' });
    const turn = (text) => [`user: ${text}`, 'assistant: Done.'];
    expect(resumed.said().filter((line) => !line.startsWith('system'))).toEqual([
      ...turn(awkward),
      ...turn('again'),
      ...turn('again'),
      'assistant: More.',
    ]);
    expect(heard.filter((each) => each !== '/open')).toEqual([awkward, '/press', 'again', 'again']);

    // Under a policy, it takes no window of another folder, and lets go of one that is given another.
    await editor.allowOnly(editor.cwd);
    const refused = { statusNote: expect.stringContaining("this machine's policy") };
    const stranger = await editor.start('editor', { cwd: join(editor.cwd, 'other') });
    await stranger.shows({ status: 'starting', ...refused });
    await stranger.driver.stop('Stopped.');
    state.windowTitle = 'private - Editor';
    await resumed.shows({ status: 'unknown', ...refused });
    state.windowTitle = 'project - Editor';
    await resumed.shows({ status: 'idle' });

    // Whatever answers on a declared port cannot send Drover to another.
    const [{ id, title, url }] = await windowsOn(port);
    const upgrades = [];
    const webSocketDebuggerUrl = `ws://127.0.0.1:${port}/devtools/page/${id}`;
    const impostor = await listen((_, response) =>
      response.end(JSON.stringify([{ id, type: 'page', title, url, webSocketDebuggerUrl }])),
    );
    impostor.server.on('upgrade', (request, socket) => upgrades.push(request.url) && socket.destroy());
    await editor.save('editor', manifest({ ...typing, cdpPorts: [impostor.port] }));
    await expect.poll(() => upgrades).toContain(`/devtools/page/${id}`);
    await resumed.shows({ status: 'unknown', reasonCode: 'EDITOR_UNREACHABLE' });
  },
  JOURNEY_MS,
);

test(
  "an extension's editor is started unless it is open without a port, and is closed with its last session",
  async () => {
    const editor = await editorMachine('/workbench');
    const { state, heard, cli, port } = editor;
    const processName = `ed-${port}`;
    const ide = {
      cli,
      cdpPorts: [port],
      processNames: { [process.platform]: processName },
      webviewMatchText: '<textarea',
    };
    await editor.save('editor', {
      ...manifest(ide),
      'scripts/webview_read_chat.js': READ_CHAT,
      // It runs in the window, and points at the box in the webview.
      'scripts/send_message.js': `(() => {
        const { x, y } = document.querySelector('iframe:last-child').getBoundingClientRect();
        return { needsTypeAndSend: true, clickCoords: { x: x + 55, y: y + 55 } };
      })()`,
    });
    const compatibility = [
      { ideVersion: '>=3.0.0', scriptDir: 'scripts/3' },
      { ideVersion: '^2.0.0', scriptDir: 'scripts/2' },
    ];
    await editor.save('agent', {
      'provider.json': {
        type: 'agent',
        name: 'Agent',
        category: 'extension',
        extensionId: 'test.agent',
        compatibility,
        controls: [{ id: 'thinking', type: 'toggle', label: 'Thinking', setScript: 'setThinking' }],
      },
      'scripts/3/scripts.js': 'exports.readChat = () => "wrong.version"',
      'scripts/2/read_chat.js': `JSON.stringify(${READ_CHAT})`,
      'scripts/2/send_message.js': `({ needsTypeAndSend: true, clickCoords: { x: 20, y: 20 } })`,
      'scripts/2/resolve_action.js': PRESS,
      'scripts/2/set_thinking.js': tell('thinking', 'VALUE'),
      // The first time, the panel reloads under it.
      'scripts/2/set_model.js': `name ? ${tell('model', 'MODEL')} : new Promise(() => { name = 'reloaded'; location.reload(); })`,
    });
    await editor.enable('agent');
    await expect(editor.start('agent')).rejects.toThrow("Enable that editor's ide provider");
    await editor.enable('editor');

    writeFileSync(`${cli}.broken`, '');
    const broken = await editor.start('editor');
    await broken.shows({
      reasonCode: 'LAUNCH_FAILED',
      statusNote: 'Editor could not be started (exit code 3). It printed: No display for [path]',
    });
    await broken.driver.stop('Stopped.');
    rmSync(`${cli}.broken`);

    symlinkSync('/bin/sleep', join(dirname(cli), processName));
    const portless = spawn(join(dirname(cli), processName), ['600']);
    onTestFinished(() => void portless.kill());
    const session = await editor.start('agent', { launch: { model: 'fast' } });
    await session.shows({
      status: 'unknown',
      statusNote: expect.stringContaining('without a debugging port'),
    });
    expect(portless.kill()).toBe(true);
    expect(await once(portless, 'exit')).toEqual([null, 'SIGTERM']);

    expect(await session.send('one\ntwo')).toMatchObject({ state: 'delivered' });
    Object.assign(state, ASKING);
    await session.shows({ status: 'approval' });
    await session.answer('1');
    await session.shows({ status: 'idle' });
    await session.driver.setOption('thinking', 'on');
    await session.shows({ options: [{ id: 'thinking', value: 'true' }] });

    const other = await editor.start('editor');
    await other.shows({ status: 'idle', lastLine: 'Done.' });
    expect(await other.send('three')).toMatchObject({ state: 'delivered' });
    expect(heard).toEqual(['/model/fast', 'one\ntwo', '/press', '/thinking/true', 'three']);
    await session.driver.stop('Stopped.');
    expect(await editor.isRunning()).toBe(true);
    await other.driver.stop('Stopped.');
    expect(await editor.isRunning()).toBe(false);
  },
  JOURNEY_MS,
);
