import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cluesOf, TIE_MS } from './clues';
import { weigh } from './weigh';

const START = 1_800_000_000_000;

const delivered = (preview, at) => ({
  preview,
  state: 'delivered',
  sentAt: START + at - 300,
  settledAt: START + at,
});
const conversation = (id) => ({ id, path: 'all' });

/** `recorded` gives each conversation's prompts, as [text, time]. */
function storeOf(recorded) {
  const partsOf = (id) =>
    recorded[id].map(([text, at], index) => ({ id: `${index}`, kind: 'user', text, at: START + at }));
  return {
    changedSince: async () => Object.keys(recorded).map(conversation),
    open: ({ id }) => ({ page: async () => ({ parts: partsOf(id), before: null }) }),
  };
}

async function verdictOn(recorded, messages, more = {}) {
  const clues = cluesOf(messages, []);
  const verdict = await weigh({
    store: storeOf(recorded),
    since: START,
    clues,
    rivals: [],
    hasRecorded: () => true,
    ...more,
  });
  return verdict.conversation?.id ?? verdict;
}

test('the same words long before or after are no tie, and other words never are', async () => {
  const recorded = {
    before: [['go', 1000]],
    mine: [['  go\n', 20_100]],
    after: [['go', 40_000]],
    other: [['stop', 20_000]],
  };
  expect(await verdictOn(recorded, [delivered('go', 20_000)])).toBe('mine');
});

test('a short prompt is not found inside a word, or in the middle of a line on the screen', async () => {
  expect(await verdictOn({ other: [['this one', 0]] }, [delivered('hi', 0)])).toBe('no trace');
  expect(await verdictOn({ mine: [['<q>hi</q>', 0]] }, [delivered('hi', 0)])).toBe('mine');
  const clues = cluesOf([], [{ at: START, screens: ['Say yes or no\n┃ go on!    Context\nthis'] }]);
  const recorded = { inWord: [['is', 0]], inLine: [['yes', 0]], mine: [['go on!', 0]] };
  expect(await verdictOn(recorded, [], { clues })).toBe('mine');
});

test('a match waits until the session’s own agent must have written', async () => {
  const early = { hasRecorded: () => false };
  expect(await verdictOn({ some: [['go', 100]] }, [delivered('go', 0)], early)).toBe('too early');
});

test('the only match is not taken while another session may be its author', async () => {
  const rivals = [{ clues: cluesOf([delivered('go', 50)], []), isLive: true }];
  expect(await verdictOn({ some: [['go', 100]] }, [delivered('go', 0)], { rivals })).toBe('in doubt');
});

test('an ended session’s conversation can be taken up, and a running one’s cannot', async () => {
  const recorded = {
    old: [
      ['begin', 0],
      ['go on', 90_000],
    ],
  };
  const rival = { clues: cluesOf([delivered('begin', 0)], []), conversation: conversation('old') };
  const beside = (isLive) =>
    verdictOn(recorded, [delivered('go on', 90_000)], { rivals: [{ ...rival, isLive }] });
  expect([await beside(false), await beside(true)]).toEqual(['old', 'no trace']);
});

test('no session is ever given the conversation of another, or of an outsider', async () => {
  const turn = fc.record({
    text: fc.constantFrom('go', 'stop', 'go on'),
    gap: fc.nat(15_000),
    lag: fc.nat(TIE_MS - 1),
  });
  const agent = fc.record({
    turns: fc.array(turn, { minLength: 1, maxLength: 3 }),
    isOutsider: fc.boolean(),
  });
  let bound = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(agent, { minLength: 2, maxLength: 4 }), async (agents) => {
      const recorded = {};
      const sessions = agents.flatMap(({ turns, isOutsider }, index) => {
        let at = 0;
        const timed = turns.map((each) => {
          at += each.gap;
          return { ...each, at };
        });
        recorded[index] = timed.map((each) => [each.text, each.at + each.lag]).sort((a, b) => a[1] - b[1]);
        const messages = timed.map((each) => delivered(each.text, each.at));
        return isOutsider ? [] : { id: `${index}`, messages, clues: cluesOf(messages, []), isLive: true };
      });
      for (const session of [...sessions, ...sessions]) {
        const rivals = sessions.filter((other) => other !== session);
        const verdict = await verdictOn(recorded, session.messages, {
          rivals,
          current: session.conversation,
        });
        expect([session.id, 'in doubt']).toContain(verdict);
        if (verdict === session.id) session.conversation = conversation(verdict);
      }
      bound += sessions.filter((session) => session.conversation).length;
    }),
    { numRuns: 1000 },
  );
  expect(bound).toBeGreaterThan(500);
});
