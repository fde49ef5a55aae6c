import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useUnsettled } from './use-unsettled';

const failedPrompt = [{ id: 'prompt', state: 'failed', local: false }];

function open(id) {
  let result;
  renderToString(
    createElement(() => {
      result = useUnsettled({ machineId: 'm', id }, failedPrompt);
      return null;
    }),
  );
  return { unsettled: result[0], dismiss: result[1] };
}

test("dismissing one session's first prompt does not hide that another's failed", () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
  onTestFinished(() => vi.unstubAllGlobals());
  open('one').dismiss('prompt');
  expect(open('one').unsettled).toEqual([]);
  expect(open('two').unsettled).toEqual(failedPrompt);
});
