const editor = acquireVsCodeApi();
const tell = (action, value) => editor.postMessage({ action, value });
const find = (selector) => document.querySelector(selector);

function paragraph({ role, text }) {
  const element = document.createElement('p');
  element.dataset.role = role;
  element.textContent = text;
  return element;
}

addEventListener('message', ({ data: state }) => {
  const choices = Object.entries(state.conversations).map(
    ([id, [first]]) => new Option(first?.text.slice(0, 24) ?? 'Empty', id),
  );
  find('#conversation').replaceChildren(...choices);
  for (const select of document.querySelectorAll('select')) select.value = state[select.id];
  find('main').replaceChildren(...state.conversations[state.conversation].map(paragraph));
  find('#question').hidden = !state.question;
  find('#question p').textContent = state.question ?? '';
  document.body.dataset.state = state.isWorking ? 'working' : 'ready';
});

find('nav').onchange = ({ target }) => tell('choose', { [target.id]: target.value });
find('#begin').onclick = () => tell('begin');
for (const button of document.querySelectorAll('#question button'))
  button.onclick = () => tell('decide', button.value === 'yes');
find('textarea').onkeydown = (event) => {
  if (event.key !== 'Enter' || event.shiftKey) return;
  event.preventDefault();
  if (document.body.dataset.state !== 'ready' || !event.target.value.trim()) return;
  tell('send', event.target.value);
  event.target.value = '';
};
tell('ready');
