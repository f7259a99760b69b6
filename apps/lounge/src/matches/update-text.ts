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

function sharedText(match: string, state: MatchView<Shape>): string {
  const { series, ending } = state;
  return (
    `{"type":"update","match":"${match}","state":{"round":${state.round},"series":{"round":${series.round},` +
    `"wins":[${series.wins[0]},${series.wins[1]}],"draws":${series.draws},"over":${series.over},` +
    `"winner":${series.winner}},"actors":[${words(state.actors, '')}],"ending":${ending && JSON.stringify(ending)},` +
    `"assisted":${state.assisted},"ready":${flags(state.ready)},"away":${flags(state.away)},` +
    `"left":${flags(state.left)},"at":${state.at},"deadline":${state.deadline},"paused":${state.paused}`
  );
}

/** Writes one moment of a match for each of its viewers, and what they share only once. */
export class UpdateWriter {
  readonly #shared: string;
  #view: unknown;
  #viewText = '';

  constructor(match: string, anybodys: MatchView<Shape>) {
    this.#shared = sharedText(match, anybodys);
  }

  /** Short of its closing brace. */
  textFor({ counter, view, commands }: MatchView<Shape>): string {
    if (view !== this.#view) this.#viewText = JSON.stringify((this.#view = view));
    return `${this.#shared},"counter":${counter},"view":${this.#viewText},"commands":[${words(commands, '"')}]}`;
  }
}
