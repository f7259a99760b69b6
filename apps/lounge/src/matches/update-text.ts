// An `update` as JSON. Every move sends two, and `JSON.stringify` takes longer over one than the rules do over the
// move. Only the view and the ending can hold text, and those still go through it.
import type { Pair, Shape } from '@crosscade/core/kernel';
import type { MatchView } from '@crosscade/core/match';

const flags = ([first, second]: Pair<boolean>): string =>
  first ? (second ? '[true,true]' : '[true,false]') : second ? '[false,true]' : '[false,false]';

function words(list: readonly (string | number)[], quote: string): string {
  let text = '';
  for (const word of list) text += `${text && ','}${quote}${word}${quote}`;
  return text;
}

/** Its start, which is the same for every viewer. */
export function sharedText(match: string, state: MatchView<Shape>): string {
  const { series, ending } = state;
  return (
    `{"type":"update","match":"${match}","state":{"round":${state.round},"series":{"round":${series.round},` +
    `"wins":[${series.wins[0]},${series.wins[1]}],"draws":${series.draws},"over":${series.over},` +
    `"winner":${series.winner}},"actors":[${words(state.actors, '')}],"ending":${ending && JSON.stringify(ending)},` +
    `"assisted":${state.assisted},"ready":${flags(state.ready)},"away":${flags(state.away)},` +
    `"left":${flags(state.left)},"at":${state.at},"deadline":${state.deadline},"paused":${state.paused}`
  );
}

/** The rest, short of the closing brace. */
export const ownText = ({ counter, view, commands }: MatchView<Shape>): string =>
  `,"counter":${counter},"view":${JSON.stringify(view)},"commands":[${words(commands, '"')}]}`;
