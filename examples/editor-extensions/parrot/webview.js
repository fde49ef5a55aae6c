const { randomUUID } = require('node:crypto');
const { readFileSync, writeFileSync, existsSync, mkdirSync } = require('node:fs');
const { join } = require('node:path');
const vscode = require('vscode');
const { answer } = require('./agent');

function pageOf(context) {
  const read = (file) => readFileSync(context.asAbsolutePath(`view/${file}`), 'utf8');
  return `${read('view.html')}<script>${read('view.js')}</script>`;
}

/** Parrot's own side panel, which the `extension` example drives. Its conversations outlast a reload. */
exports.addWebview = (context) => {
  const folder = (context.storageUri ?? context.globalStorageUri).fsPath;
  const file = join(folder, 'conversations.json');
  mkdirSync(folder, { recursive: true });
  const state = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : { model: 'quiet', mode: 'ask', conversation: 'first', conversations: { first: [] } };
  let view;
  let turn;

  function show() {
    writeFileSync(file, JSON.stringify(state));
    view?.webview.postMessage({ ...state, isWorking: Boolean(turn), question: turn?.question });
  }

  async function send(prompt) {
    const reply = { role: 'assistant', text: '' };
    state.conversations[state.conversation].push({ role: 'user', text: prompt }, reply);
    turn = {};
    const ask = (line) =>
      new Promise((decide) => {
        turn = { question: `Write to parrot.txt?\n${line}`, decide };
        show();
      });
    const say = (text) => {
      reply.text += text;
      show();
    };
    show();
    await answer({ prompt, model: state.model, say, mayWrite: state.mode === 'ask' ? ask : () => true });
    turn = undefined;
  }

  const actions = {
    ready() {},
    send,
    choose: (choice) => Object.assign(state, choice),
    decide(isAllowed) {
      turn?.decide?.(isAllowed);
      turn &&= {};
    },
    begin() {
      state.conversation = randomUUID();
      state.conversations[state.conversation] = [];
    },
  };

  return vscode.window.registerWebviewViewProvider('parrot.view', {
    resolveWebviewView(resolved) {
      view = resolved;
      view.webview.options = { enableScripts: true };
      view.webview.onDidReceiveMessage(async ({ action, value }) => {
        await actions[action](value);
        show();
      });
      view.webview.html = pageOf(context);
    },
  });
};
