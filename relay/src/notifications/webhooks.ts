import { createHmac, randomBytes } from 'node:crypto';
import type { WebhookFormat } from '@drover/schemas/notifications';
import type { Notice } from './notice';
import type { Outgoing } from './post';

const SECRET_PREFIX = 'whsec_';

export const newSigningSecret = () => SECRET_PREFIX + randomBytes(24).toString('base64');

const asJson = (value: object) => ({
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});

const escapeForSlack = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Services that copy Slack's format read a bare @channel as a mention, unless something follows the @. */
const inert = (text: string) => escapeForSlack(text).replaceAll('@', '@\u200b');

/** As RFC 2047, which ntfy decodes. Text that looks encoded already is encoded too, so that it stays as it is. */
const headerText = (text: string) =>
  /[^ -~]|=\?/.test(text) ? `=?UTF-8?B?${Buffer.from(text).toString('base64')}?=` : text;

const NTFY_TAGS = { needsYou: 'raised_hand', finished: 'white_check_mark', failed: 'x', test: 'bell' };

const FORMATS: Record<WebhookFormat, (notice: Notice, link: string) => Outgoing & { body: string }> = {
  slack: ({ title, body }, link) =>
    asJson({
      text: `${inert(title)}\n${inert(body)}\n${escapeForSlack(link)}`,
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
      blocks: [
        { type: 'section', text: { type: 'plain_text', text: inert(`${title}\n${body}`), emoji: false } },
        {
          type: 'context',
          elements: [{ type: 'mrkdwn', text: `<${escapeForSlack(link)}|Open in Drover>`, verbatim: true }],
        },
      ],
    }),

  ntfy: ({ event, title, body }, link) => ({
    headers: {
      'content-type': 'text/plain; charset=utf-8',
      title: headerText(title),
      click: link,
      tags: NTFY_TAGS[event],
      // Not "Priority", which HTTP has since given a meaning, and proxies rewrite.
      'x-priority': event === 'needsYou' ? 'high' : 'default',
    },
    body,
  }),

  json: ({ id, event, at, title, body, teamId, machine, session }, url) =>
    asJson({ id, event, at: new Date(at).toISOString(), title, body, url, teamId, machine, session }),
};

/** Signed as Standard Webhooks prescribes. */
export function webhookRequest(
  { format, secret, relayUrl }: { format: WebhookFormat; secret: string; relayUrl: string },
  notice: Notice,
): Outgoing {
  const { headers, body } = FORMATS[format](notice, relayUrl + notice.path);
  const timestamp = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64'))
    .update(`${notice.id}.${timestamp}.${body}`)
    .digest('base64');
  return {
    body,
    headers: {
      ...headers,
      'webhook-id': notice.id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
  };
}
