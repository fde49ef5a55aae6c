import { DroverError } from '@drover/schemas/errors';
import { DATABASE_UNAVAILABLE } from '../database';
import { type Handler, type Routes, sendJson } from '../http/json';
import { bearerToken } from '../http/upgrade';
import type { Services } from '../services';
import { hashToken } from '../tokens';
import { collectMetrics } from './metrics';
import { STOPPING } from './stopping';

/** The figures span every team, so no team's API key will do. */
function metrics(services: Services): Handler {
  const token = services.config.metricsToken;
  if (!token) {
    return () => {
      throw new DroverError('NOT_FOUND', 'Metrics are off. Set DROVER_METRICS_TOKEN to turn them on.');
    };
  }
  const registry = collectMetrics(services);
  return async (request, response) => {
    if (hashToken(bearerToken(request) ?? '') !== hashToken(token)) {
      throw new DroverError('CREDENTIAL_INVALID', 'Send DROVER_METRICS_TOKEN as "Authorization: Bearer".');
    }
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(text);
  };
}

export function monitoringRoutes(services: Services): Routes {
  const { health, replicas } = services;
  return {
    'GET /healthz': (_request, response) => sendJson(response, { ok: true }),
    // NATS is only reported. Without it every replica would be unready at once, though each still serves its own.
    'GET /readyz': async (_request, response) => {
      if (health.stopping) sendJson(response, { ok: false, ...STOPPING }, 503);
      else if (await health.databaseAnswers())
        sendJson(response, { ok: true, nats: replicas.status?.connected });
      else sendJson(response, { ok: false, ...DATABASE_UNAVAILABLE }, 503);
    },
    'GET /metrics': metrics(services),
  };
}
