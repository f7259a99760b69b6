import { compiled, parse } from '@crosscade/core/kernel';
import type { Dismissal, ToLounge } from '@crosscade/core/protocol';
import { greetingSchema, PROTOCOL, toLoungeSchema } from '@crosscade/core/protocol';

const quickSchema = compiled(toLoungeSchema);

/** The message, or why its connection has to end. */
export function readMessage(text: string): ToLounge | { readonly why: Dismissal; readonly reason: string } {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    return { why: 'malformed', reason: 'A message must be JSON, in a text frame.' };
  }
  const message = parse(quickSchema, input, 'message');
  if (message.ok && message.value.type !== 'hello') return message.value;
  // Another version's hello may have another shape, so its version counts before anything else in it.
  const protocol = greetingSchema.safeParse(input).data?.protocol ?? PROTOCOL;
  if (protocol !== PROTOCOL) {
    const remedy = protocol < PROTOCOL ? 'update Crosscade, or reload the page' : 'ask its host to update Crosscade';
    return { why: 'protocol', reason: `This lounge speaks protocol ${PROTOCOL}, not ${protocol}: ${remedy}.` };
  }
  return message.ok ? message.value : { why: 'malformed', reason: message.reason };
}
