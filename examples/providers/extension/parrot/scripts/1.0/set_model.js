(() => {
  const select = document.querySelector('#model');
  select.value = ${ MODEL };
  return { ok: select.selectedIndex >= 0 && select.dispatchEvent(new Event('change', { bubbles: true })) };
})()
