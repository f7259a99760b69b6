// "slow": the player's slow matches and challenges, each by its number.
import type { Lobby } from '@crosscade/client';
import { NO_SLOW_MATCHES, slowItems, yourMoveLabel } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { CommandContext } from './commands.ts';
import { reply, replyWith } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { PLAYABLE } from './games.ts';

export const SLOW_HELP =
  'A slow match: challenge NAME GAME, 3 days, whether they are here or not. "slow" lists yours, "slow NUMBER" opens or accepts one, and decline or withdraw may follow the number.';

export function slowReminder(lobby: Lobby): string[] {
  const waiting = yourMoveLabel(lobby);
  return waiting === null ? [] : [`${waiting}: type slow.`];
}

/** A number means what it stood for when the list was last said, since the order changes with every move. */
const lastListed = new WeakMap<Dialogue, readonly string[]>();

export async function slowCommand(context: CommandContext, line: string): Promise<Result<unknown>> {
  const { arcade, dialogue, lounge } = context;
  const items = slowItems(lounge, arcade.world.clock.now(), PLAYABLE);
  const [number = '', word] = line.toLowerCase().split(/\s+/);
  if (number === '') {
    lastListed.set(
      dialogue,
      items.map(({ id }) => id),
    );
    const lines = items.map(({ title, status }, index) => `${index + 1}. ${title}: ${status}.`);
    return reply(context, ...(lines.length > 0 ? lines : [NO_SLOW_MATCHES]), SLOW_HELP);
  }
  const id = (lastListed.get(dialogue) ?? items.map((item) => item.id))[Number(number) - 1];
  const actions = items.find((item) => item.id === id)?.actions;
  if (!actions) return refuse('No slow match has that number now: type slow for the list.');
  const action = actions.find((offered) => (word === undefined ? offered.id !== 'withdraw' : offered.id === word));
  if (!action) return refuse(`End the line with ${actions.map((offered) => offered.id).join(' or ')}.`);
  return replyWith(context, await action.run());
}
