// It only finds the button. Drover then clicks it with the mouse.
(() => {
  const buttons = [...document.querySelectorAll('#question:not([hidden]) button')];
  const button = buttons.find((each) => each.textContent === ${ BUTTON_TEXT });
  if (!button) return { found: false };
  const { x, y, width, height } = button.getBoundingClientRect();
  return { found: true, x: x + width / 2, y: y + height / 2 };
})()
