import type { Pair, Shape } from '@crosscade/core/kernel';
import type { MatchView } from '@crosscade/core/match';

const pair = (values: Pair<number | boolean>): string => `[${values[0]},${values[1]}]`;

/**
 * An `update` as JSON, short of its closing brace. Every move sends two, and `JSON.stringify` takes longer over one
 * than the rules do over the move. Only the view and the ending can hold text, and those still go through it.
 */
export function openUpdateText(match: string, state: MatchView<Shape>): string {
  const { series, ending, commands } = state;
  return (
    `{"type":"update","match":"${match}","state":{"round":${state.round},"counter":${state.counter},` +
    `"series":{"round":${series.round},"wins":${pair(series.wins)},"draws":${series.draws},"over":${series.over},` +
    `"winner":${series.winner}},"view":${JSON.stringify(state.view)},"actors":[${state.actors.join()}],` +
    `"ending":${ending && JSON.stringify(ending)},"assisted":${state.assisted},"ready":${pair(state.ready)},` +
    `"away":${pair(state.away)},"left":${pair(state.left)},` +
    `"commands":[${commands.length > 0 ? `"${commands.join('","')}"` : ''}],` +
    `"at":${state.at},"deadline":${state.deadline},"paused":${state.paused}}`
  );
}
