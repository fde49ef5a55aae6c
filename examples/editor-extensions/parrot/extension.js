const { addToChatView } = require('./chat-view');
const { addWebview } = require('./webview');

exports.activate = (context) => {
  context.subscriptions.push(...addToChatView(), addWebview(context));
};
