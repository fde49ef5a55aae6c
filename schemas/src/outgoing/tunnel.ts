import type { ClientRequest } from 'node:http';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { DroverError } from '../errors';
import { certificateFailure, type Trust } from './certificates';
import type { ProxySetting } from './proxy-settings';

type Destination = Parameters<HttpsProxyAgent<string>['connect']>[1];

/** One connection through a proxy's CONNECT. The library would pass a refusal off as the destination's answer. */
export class Tunnel extends HttpsProxyAgent<string> {
  constructor(
    private readonly setting: ProxySetting,
    private readonly terms: { trust: Trust; signal: AbortSignal },
  ) {
    // Under DEBUG, the library prints the address that it is given, but not these headers.
    const headers = () => {
      const authorization = setting.authorization();
      return authorization ? { 'Proxy-Authorization': authorization } : {};
    };
    super(setting.origin, { headers, secureContext: terms.trust.secureContext, signal: terms.signal });
  }

  override async connect(request: ClientRequest, destination: Destination) {
    let status = 0;
    request.once('proxyConnect', (answer: { statusCode: number }) => {
      status = answer.statusCode;
    });
    const socket = await super.connect(request, destination).catch((cause) => {
      throw this.#unreachable(cause);
    });
    if (status === 200) return socket;
    socket.destroy();
    throw this.#refusal(status, destination);
  }

  get #name(): string {
    return `proxy ${this.setting.origin} (${this.setting.variable})`;
  }

  #unreachable(cause: NodeJS.ErrnoException): DroverError {
    const { trust, signal } = this.terms;
    const detail = signal.aborted ? 'timed out' : (cause.code ?? 'no answer');
    const advice = /EPROTO|ERR_SSL/.test(detail)
      ? 'Most proxies take http://, also for https:// destinations.'
      : 'Check that address, or list the destination in NO_PROXY.';
    return (
      certificateFailure(cause, `the ${this.#name}`, trust) ??
      new DroverError('PROXY_FAILED', `The ${this.#name} cannot be reached (${detail}). ${advice}`, { cause })
    );
  }

  #refusal(status: number, { host, port }: Destination): DroverError {
    const failed = (problem: string) => new DroverError('PROXY_FAILED', `The ${this.#name} ${problem}`);
    if (status === 407) {
      return failed(
        this.setting.authorization()
          ? 'refused the user name and password. Correct them there. Only Basic authentication is spoken.'
          : 'wants a password. Give it there, as http://USER:PASSWORD@HOST:PORT.',
      );
    }
    const place = `${host}, port ${port} (HTTP ${status})`;
    return failed(
      status >= 500
        ? `could not reach ${place}. Check that it is up, or list it in NO_PROXY.`
        : `refused a tunnel to ${place}. Have it allow CONNECT there, or list the host in NO_PROXY.`,
    );
  }
}
