// This one runs in the editor's window. The others run in the extension's webview.
(() => {
  const tab = document.querySelector('.activitybar a[aria-label^="Parrot"]');
  // A click on the tab of a panel that is open would close it.
  if (tab && !tab.closest('.checked')) tab.click();
  return { opened: Boolean(tab) };
})()
