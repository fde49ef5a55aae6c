// VS Code's own Chat view. Each export returns source for the page, made from a function that runs there.
const inPage = (script) => (params) => `(${script})(${JSON.stringify(params)})`;

exports.openPanel = inPage(() => {
  const isOpen = document.querySelector('.chat-viewpane')?.checkVisibility();
  if (!isOpen) document.querySelector('.titlebar-container [aria-label="Toggle Chat"]')?.click();
  return { opened: !isOpen };
});

exports.readChat = inPage(() => {
  const view = document.querySelector('.chat-viewpane');
  const model = view?.querySelector('[aria-label^="Pick Model"]')?.textContent;
  // Until extensions are loaded and one offers a model, a message would only bring up a sign-in prompt.
  const hasAgent =
    performance.getEntriesByName('code/didLoadExtensions').length > 0 && model && model !== 'Auto';
  if (!view?.checkVisibility() || !hasAgent) return { status: 'panel_hidden' };

  const textsIn = (parent, selector) =>
    // biome-ignore lint/performance/useDomNodeTextContent: it keeps the breaks between paragraphs.
    [...parent.querySelectorAll(selector)].map((each) => each.innerText.trim());
  // The list draws only the rows in view, in any order.
  const rows = [...view.querySelectorAll('.interactive-list .monaco-list-row:is(.request, .response)')];
  const messages = rows
    .sort((a, b) => a.dataset.index - b.dataset.index)
    .map((row) => ({
      role: row.matches('.request') ? 'user' : 'assistant',
      content: textsIn(row, '.value > :is(.chat-markdown-part, .chat-notification-widget)').join('\n\n'),
    }));

  const question = view.querySelector('.has-confirmation');
  if (question) {
    const message = textsIn(question, '.chat-title, .chat-confirmation-widget-message').join('\n');
    const buttons = textsIn(question, '.chat-buttons .monaco-text-button');
    return { status: 'waiting_approval', messages, activeModal: { message, buttons } };
  }
  const isWorking = view.querySelector('.chat-response-loading, .chat-execute-toolbar .codicon-stop-circle');
  return { status: isWorking ? 'generating' : 'idle', messages };
});

// The box is a code editor, which takes only real keys. Drover types into the manifest's inputSelector.
exports.sendMessage = inPage(() => ({ needsTypeAndSend: true }));

exports.resolveAction = inPage(({ buttonText }) => {
  const buttons = [...document.querySelectorAll('.chat-viewpane .has-confirmation .monaco-text-button')];
  const button = buttons.find((each) => each.textContent.trim() === buttonText);
  button?.click();
  return { resolved: Boolean(button) };
});

exports.newSession = inPage(() => {
  const button = document.querySelector('.part.auxiliarybar .title-actions .codicon-plus');
  button?.click();
  return { ok: Boolean(button) };
});
