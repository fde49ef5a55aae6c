/** Whatever the agent or the relay sends to another host leaves through here, so that it takes the proxy. */
import { type Agent, type IncomingMessage, type OutgoingHttpHeaders, request as plain } from 'node:http';
import { request as secure } from 'node:https';
import { certificateFailure, NODE_TRUST, type Trust } from './certificates';
import { proxyFor } from './proxy-settings';

export interface Terms {
  /** Ends the connection, at any stage. */
  signal: AbortSignal;
  trust?: Trust;
}

export interface Sending extends Terms {
  method?: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Uint8Array;
}

/** Options for one connection of `node:http` or `ws`. `agent` is false when it is direct. */
export async function routeTo(
  url: URL,
  { signal, trust = NODE_TRUST }: Terms,
): Promise<{ agent: Agent | false } & Pick<Trust, 'secureContext'>> {
  const { secureContext } = trust;
  const proxy = proxyFor(url);
  if (!proxy) return { agent: false, secureContext };
  const { Tunnel } = await import('./tunnel');
  return { agent: new Tunnel(proxy, { trust, signal }), secureContext };
}

/** Resolves once the answer's headers have come. It follows no redirect. Read the body, or destroy it. */
export async function send(url: URL, sending: Sending): Promise<IncomingMessage> {
  const { method, headers, body, signal, trust = NODE_TRUST } = sending;
  const options = { method, headers: { 'user-agent': 'Drover', ...headers }, signal };
  const request = (url.protocol === 'https:' ? secure : plain)(url, {
    ...options,
    ...(await routeTo(url, sending)),
  });
  return new Promise((resolve, reject) => {
    request
      .on('response', resolve)
      .on('error', (error) => reject(certificateFailure(error, url.host, trust) ?? error))
      .on('close', () => reject(new Error('The connection closed with no answer')))
      .end(body);
  });
}
