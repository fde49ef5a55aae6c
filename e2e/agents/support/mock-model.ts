import { type ChatCompletionRequest, type FixtureResponse, LLMock } from '@copilotkit/aimock';
import { type Bill, startMeter } from './meter';
import { PROFILES, type Profile, type ToolCalls } from './profile';
import { SCRIPT } from './script';

export { SCRIPT };

/** Long enough for a turn to be seen as generating. */
const THINKING_MS = 1000;
/** Stands for a tool call in the history. JSON escapes this character, so no message holds it. */
const CALLED = '\0';

/** A request that is part of a turn. */
export interface ModelRequest {
  model: string;
  /** The scripted prompt that it was taken to be about. */
  prompt?: string;
  messages: ChatCompletionRequest['messages'];
  tools: string[];
}

export interface MockModel {
  url: string;
  requests: ModelRequest[];
  bills: Bill[];
  /** Makes a prompt call whichever of these tools the CLI offers, if any, and then answer. */
  onPrompt(prompt: string, calls: ToolCalls, answer?: string): void;
  /** Keeps requests waiting until the function that it returns is called. */
  hold(): () => void;
  stop(): Promise<void>;
}

/** Serves the Anthropic, OpenAI and Gemini APIs on a free loopback port, for one agent or for all. */
export async function startMockModel(profile?: Profile, thinkingMs = THINKING_MS): Promise<MockModel> {
  const script = new Map<string, { calls: ToolCalls; answer: string }>();
  for (const turn of Object.values(SCRIPT)) {
    const calls =
      'command' in turn ? (profile ? [profile] : PROFILES).map((one) => one.shell(turn.command)) : [];
    script.set(turn.prompt, { calls: Object.assign({}, ...calls), answer: turn.answer });
  }
  const requests: ModelRequest[] = [];

  function respond({ model, messages, tools: offered = [] }: ChatCompletionRequest): FixtureResponse {
    // The CLIs add messages of their own and merge ours, so the latest known prompt is the one being answered.
    const history = messages
      .map(({ role, content, tool_calls }) =>
        role === 'user' ? JSON.stringify(content) : tool_calls?.length ? CALLED : '',
      )
      .join('');
    const [prompt] = [...script.keys()]
      .filter((known) => history.includes(known))
      .sort((a, b) => history.lastIndexOf(b) - history.lastIndexOf(a));
    const tools = offered.map((tool) => tool.function?.name);
    requests.push({ model, prompt, messages, tools });
    const turn = prompt && script.get(prompt);
    if (!turn) return { content: 'The mock model has no script for that.' };

    const hasCalled = history.includes(CALLED, history.lastIndexOf(prompt));
    const call = Object.entries(turn.calls).find(([name]) => tools.includes(name));
    if (call && !hasCalled) return { toolCalls: [{ name: call[0], arguments: JSON.stringify(call[1]) }] };
    return { content: turn.answer };
  }

  const mock = new LLMock({ host: '127.0.0.1', port: 0, logLevel: 'silent' });
  // Requests without tools are side calls, such as for a title.
  mock.addFixture({
    match: { predicate: ({ tools }) => !tools?.length },
    response: { content: 'Mock task' },
  });
  mock.addFixture({
    match: { predicate: () => true },
    response: respond,
    chunkSize: 20,
    streamingProfile: { ttft: thinkingMs, tps: 10 },
  });
  await mock.start();
  const meter = await startMeter(mock.url);
  return {
    url: meter.url,
    requests,
    bills: meter.bills,
    hold: meter.hold,
    onPrompt: (prompt, calls, answer = 'Done.') => script.set(prompt, { calls, answer }),
    stop() {
      meter.stop();
      return mock.stop();
    },
  };
}
