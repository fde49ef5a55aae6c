(() => {
  const box = document.querySelector('textarea');
  if (box.value.trim()) return { sent: false, error: 'Someone is typing in the panel.' };
  box.value = ${ MESSAGE };
  box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  return { sent: box.value === '' };
})()
