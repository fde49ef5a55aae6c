import { STATUSES } from '@drover/schemas/status';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { version } from '../../package.json';
import type { Services } from '../services';

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 5, 30];

/** Labels come only from fixed lists, so the series do not grow with the fleet, and they name nobody. */
export function collectMetrics({ activity, fleet, health, people, replicas }: Services): Registry {
  const registry = new Registry();
  const registers = [registry];
  const linked = () => fleet.all().filter((machine) => machine.link);
  const gauge = (name: string, help: string, read: () => number | boolean | Promise<boolean>) =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(Number(await read()));
      },
    });

  collectDefaultMetrics({ register: registry });
  new Gauge({ name: 'drover_build_info', help: 'The version', labelNames: ['version'], registers }).set(
    { version },
    1,
  );
  gauge('drover_database_up', 'Whether the database answers', () => health.databaseAnswers());
  if (replicas.areShared) {
    gauge('drover_nats_up', 'Whether NATS is connected', () => replicas.status?.connected ?? false);
    gauge('drover_replica_peers', 'Other replicas that this one follows', () => replicas.status?.peers ?? 0);
  }
  gauge('drover_machines_enrolled', 'Machines in every team', () => fleet.all().length);
  gauge('drover_machines_connected', "Machines' sockets on this relay", () => linked().length);
  gauge('drover_people_sockets', "People's sockets on this relay", () => people.size);
  gauge('drover_in_flight', 'Requests and calls under way', () => activity.open);
  new Gauge({
    name: 'drover_sessions',
    help: 'Sessions of the machines that are connected to this relay',
    labelNames: ['status'],
    registers,
    collect() {
      for (const status of STATUSES) this.set({ status }, 0);
      for (const { sessions } of linked()) for (const { status } of sessions.values()) this.inc({ status });
    },
  });

  const counter = (name: string, help: string, labelNames: string[]) =>
    new Counter({ name, help, labelNames, registers });
  const histogram = (name: string, help: string, label: string) =>
    new Histogram({ name, help, labelNames: [label], buckets: SECONDS, registers });
  const requests = counter('drover_http_requests_total', 'HTTP requests', ['route', 'status']);
  const requestTime = histogram('drover_http_request_seconds', 'How long HTTP requests took', 'route');
  const calls = counter('drover_calls_total', "People's queries and mutations", ['procedure', 'outcome']);
  const callTime = histogram('drover_call_seconds', "How long people's calls took", 'procedure');
  activity.on('request', ({ route, status, seconds }) => {
    requests.inc({ route, status });
    requestTime.observe({ route }, seconds);
  });
  activity.on('call', ({ procedure, outcome, seconds }) => {
    // A machine chooses the codes of its own refusals, so codes cannot be labels.
    const failed = outcome === 'INTERNAL' || outcome === 'DATABASE_UNAVAILABLE';
    calls.inc({ procedure, outcome: outcome === 'ok' ? 'ok' : failed ? 'failed' : 'refused' });
    callTime.observe({ procedure }, seconds);
  });
  return registry;
}
