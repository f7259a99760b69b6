import type { Services } from './services.ts';

/** Renders Prometheus metrics. Most lounges are never asked, so the library is loaded on the first request. */
export async function renderMetrics({ ports, presence, matches }: Services, connections: number): Promise<string> {
  const { Counter, Gauge, Registry } = (await import('prom-client')).default;
  const { health } = ports.store;
  const { user, system } = process.cpuUsage();
  const registry = new Registry();
  const readings: readonly (readonly [name: string, help: string, value: number])[] = [
    ['crosscade_connections', 'Open WebSocket connections to this node.', connections],
    ['crosscade_players', 'Players present, on all nodes.', presence.count],
    ['crosscade_matches', "Matches in this node's memory.", matches.count],
    ['crosscade_nodes', 'Nodes that this one hears, itself included.', ports.peers.count + 1],
    ['crosscade_store_up', 'Whether the last write worked.', Number(health.up)],
    ['crosscade_events_total', 'Moves and other events that this node has stored.', matches.eventsStored],
    ['crosscade_store_commits_total', 'Commits, each of which may hold many events.', health.commits],
    ['crosscade_store_failures_total', 'Writes that failed.', health.failures],
    ['process_cpu_seconds_total', 'CPU time used.', (user + system) / 1e6],
    ['process_resident_memory_bytes', 'Memory in use.', process.memoryUsage.rss()],
  ];
  for (const [name, help, value] of readings)
    new (name.endsWith('_total') ? Counter : Gauge)({ name, help, registers: [registry] }).inc(value);
  return registry.metrics();
}
