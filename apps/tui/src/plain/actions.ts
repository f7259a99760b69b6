// How plain mode carries out each kind of action. What the action asks for is the rest of the line.
import type { LobbyAction } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { CommandContext } from './commands.ts';
import { reply, replyWith } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { readProposal } from './proposing.ts';
import { SCREENS } from './screens.ts';

/** A number means what it did when the list was shown, whatever has happened since. */
const shownChoices = new WeakMap<Dialogue, { readonly id: string; readonly choices: readonly LobbyAction[] }>();

async function choose(
  context: CommandContext,
  action: LobbyAction & { asks: 'choice' },
  typed: string,
): Promise<Result<unknown>> {
  const shown = shownChoices.get(context.dialogue);
  const chosen = shown?.id === action.id ? shown.choices[Number(typed) - 1] : undefined;
  if (chosen) return perform(context, chosen, '');
  const choices = await action.choices();
  if (!choices.ok) return choices;
  if (choices.value.length === 0) return refuse(action.none);
  shownChoices.set(context.dialogue, { id: action.id, choices: choices.value });
  const lines = choices.value.map(({ label }, index) => `${index + 1}. ${label}`);
  return reply(context, ...lines, `${action.title} Type /${action.id} and its number.`);
}

async function outcomeOf(
  { arcade, dialogue, lounge }: CommandContext,
  action: Exclude<LobbyAction, { asks: 'choice' | 'screen' }>,
  typed: string,
): Promise<Result<string>> {
  if (action.asks === 'nothing' || action.asks === 'consent') return action.run();
  if (action.asks === 'terms') {
    const proposal = readProposal(typed, lounge.current.house, action.against);
    return proposal.ok ? action.run(proposal.value.terms) : proposal;
  }
  if (action.asks === 'text') {
    const text = typed || (action.secret ? await dialogue.askUnseen(`Type the ${action.field.toLowerCase()}.`) : null);
    return text === null ? refuse(`End the line with the ${action.field.toLowerCase()}.`) : action.run(text);
  }
  const list = await (await import('./word-lists.ts')).takeList(arcade, dialogue, typed);
  if (!list.ok) return list;
  return list.value ? action.run(list.value) : ok('');
}

export async function perform(context: CommandContext, action: LobbyAction, typed: string): Promise<Result<unknown>> {
  if (action.asks === 'choice') return choose(context, action, typed);
  if (action.asks === 'screen') return SCREENS[action.screen](context, typed);
  return replyWith(context, await outcomeOf(context, action, typed));
}
