(() => {
  document.querySelector('#begin').click();
  return { ok: true };
})()
