(() => {
  const select = document.querySelector('#conversation');
  select.value = ${ SESSION_ID };
  return { switched: select.selectedIndex >= 0 && select.dispatchEvent(new Event('change', { bubbles: true })) };
})()
