type Readings = Readonly<Record<string, { readonly help: string; read(): number }>>;

/** Renders Prometheus gauges. Most lounges are never asked, so the library is loaded on the first request. */
export async function renderMetrics(readings: Readings): Promise<string> {
  const { Gauge, Registry } = (await import('prom-client')).default;
  const registry = new Registry();
  for (const [name, reading] of Object.entries(readings)) {
    new Gauge({ name: `crosscade_${name}`, help: reading.help, registers: [registry] }).set(reading.read());
  }
  return registry.metrics();
}
