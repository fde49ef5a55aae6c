(() => {
  const find = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const state = document.body?.dataset.state;
  // Until it has heard from its extension, the panel's empty chat means nothing.
  if (!state) return { status: 'panel_hidden' };

  const isAsking = !find('#question').hidden;
  return {
    status: isAsking ? 'waiting_approval' : { working: 'generating', ready: 'idle' }[state],
    id: find('#conversation').value,
    title: find('#conversation').selectedOptions[0].text,
    messages: all('main p').map((p) => ({ role: p.dataset.role, content: p.textContent })),
    activeModal: isAsking
      ? { message: find('#question p').textContent, buttons: all('#question button').map((b) => b.textContent) }
      : null,
    controlValues: { model: find('#model').value, mode: find('#mode').value },
  };
})()
