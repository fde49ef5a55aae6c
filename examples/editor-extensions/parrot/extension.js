const vscode = require('vscode');
const { addToChatView } = require('./chat-view');
const { addWebview } = require('./webview');

exports.activate = (context) => {
  context.subscriptions.push(...addToChatView(), addWebview(context));
  // VS Code lists a vendor's models only once someone asks, and fails a chat request that comes sooner.
  vscode.lm.selectChatModels({ vendor: 'parrot' });
};
