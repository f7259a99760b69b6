import { compiled, parse } from '@crosscade/core/kernel';
import type { Goodbye, ToLounge } from '@crosscade/core/protocol';
import { goodbye, greetingSchema, PROTOCOL, toLoungeSchema } from '@crosscade/core/protocol';

const quickSchema = compiled(toLoungeSchema);

/** The message, or why its connection has to end. */
export function readMessage(text: string): ToLounge | Goodbye {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    return goodbye('not-json');
  }
  const message = parse(quickSchema, input, 'message');
  if (message.ok && (message.value.type !== 'hello' || message.value.protocol === PROTOCOL)) return message.value;
  // Another version's hello may have another shape, so its version counts before anything else in it.
  const protocol = greetingSchema.safeParse(input).data?.protocol ?? PROTOCOL;
  if (protocol !== PROTOCOL) return goodbye(protocol < PROTOCOL ? 'old-client' : 'old-lounge', protocol);
  return message.ok ? message.value : goodbye('bad-message', message.reason);
}
