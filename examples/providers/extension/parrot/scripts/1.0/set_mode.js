(() => {
  const select = document.querySelector('#mode');
  select.value = ${ MODE };
  return { ok: select.selectedIndex >= 0 && select.dispatchEvent(new Event('change', { bubbles: true })) };
})()
