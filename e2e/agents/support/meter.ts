import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { createInterface } from 'node:readline';

/** What the model said that one request used. No figure holds another. */
export interface Bill {
  fresh: number;
  cached: number;
  /** Only Anthropic's API has this. */
  written: number;
  answer: number;
  /** Anthropic's API does not. */
  reasoning: number;
  /** Whether it offered no tools, as a request for a title does. */
  isSideCall: boolean;
  /** False if the agent hung up first. */
  isWhole: boolean;
}

/** Puts the bill into a message of any of the four APIs, and returns whether it has a place for one. */
function charge(message, path: string, bill: Bill): boolean {
  const holder = message.message ?? message.response ?? message;
  if (!holder.usage && !holder.usageMetadata) return false;
  if (path.includes('/messages')) bill.reasoning = 0;
  else bill.written = 0;
  const { fresh, cached, written, answer, reasoning } = bill;
  const [input, output] = [fresh + cached, answer + reasoning];
  if (holder.usageMetadata) {
    holder.usageMetadata = {
      promptTokenCount: input,
      cachedContentTokenCount: cached,
      candidatesTokenCount: answer,
      thoughtsTokenCount: reasoning,
      totalTokenCount: input + output,
    };
  } else if (message.type === 'message_delta') holder.usage = { output_tokens: answer };
  else if (path.includes('/messages')) {
    holder.usage = {
      input_tokens: fresh,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: written,
      output_tokens: message.type === 'message_start' ? 1 : answer,
    };
  } else {
    const [asked, given] = path.includes('/responses') ? ['input', 'output'] : ['prompt', 'completion'];
    holder.usage = {
      [`${asked}_tokens`]: input,
      [`${asked}_tokens_details`]: { cached_tokens: cached },
      [`${given}_tokens`]: output,
      [`${given}_tokens_details`]: { reasoning_tokens: reasoning },
      total_tokens: input + output,
    };
  }
  return true;
}

/** Stands in front of the mock model, which knows nothing of caches, and gives each request figures of its own. */
export async function startMeter(modelUrl: string) {
  const bills: Bill[] = [];
  let count = 0;
  let held = Promise.resolve();
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => []));
    await held;
    const n = ++count;
    const bill = {
      ...{ fresh: 2000 + 101 * n, cached: 700 + 13 * n, written: 300 + 7 * n },
      ...{ answer: 90 + 5 * n, reasoning: 20 + 3 * n },
      ...{ isSideCall: !/"tools":\s*\[\s*\{/.test(String(body)), isWhole: false },
    };
    const { method, headers, url: path } = request;
    const onward = forward(modelUrl, { method, headers, path }, (answer) => {
      const { 'content-length': _, ...kept } = answer.headers;
      response.writeHead(answer.statusCode, kept);
      createInterface({ input: answer })
        .on('error', () => response.destroy())
        .on('line', (line) => {
          const [, lead, json] = /^(data: |)(\{.*\})$/.exec(line) ?? [];
          const message = json && JSON.parse(json);
          const isCharged = message && charge(message, path, bill);
          if (isCharged && !bills.includes(bill)) bills.push(bill);
          if (isCharged && message.type !== 'message_start') bill.isWhole = true;
          response.write(`${isCharged ? lead + JSON.stringify(message) : line}\n`);
        })
        .on('close', () => response.end());
    });
    onward.on('error', () => response.destroy()).end(body);
    response.on('close', () => onward.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    bills,
    hold(): () => void {
      let release: () => void;
      held = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
