// The teacher's form before a class round.
import { MOST_ITEMS } from '@crosscade/core/contest';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { cutTo, must, ok } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { ClassPlan, HouseRules } from '@crosscade/core/protocol';
import { TITLE_CHARACTERS } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import type { ClassGame } from '../games/manifest.ts';
import type { LoungeClient } from '../lounge/lounge-client.ts';
import { catalog, GAME_IDS, WORD_GAME } from '../menu/catalog.ts';
import type { FormField } from '../menu/choices.ts';
import { against, defaultChoices, manifestOf, mapField, optionFields } from '../menu/choices.ts';
import { fieldOf, isSet } from '../menu/field.ts';

/** The word game comes first, since it is what teachers ask for. */
const CLASS_GAMES = GAME_IDS.filter((game) => catalog[game].classRound).sort(
  (a, b) => Number(b === WORD_GAME) - Number(a === WORD_GAME),
);

export const classGameOf = (terms: Pick<Terms, 'game'>): ClassGame<Terms> =>
  must(manifestOf(terms).classRound, 'a game for a class') as ClassGame<Terms>;

const CLOCKS = {
  None: { itemSeconds: null, seconds: null },
  '30 s each': { itemSeconds: 30, seconds: null },
  '1 min each': { itemSeconds: 60, seconds: null },
  '3 min each': { itemSeconds: 180, seconds: null },
  '5 min in all': { itemSeconds: null, seconds: 300 },
  '15 min in all': { itemSeconds: null, seconds: 900 },
};

/** Longer lists begin at the usual length, and can still be played whole. */
const SHORT_LIST = 20;

function usualTerms(game: GameId): Terms {
  const { lengths } = classGameOf({ game });
  return {
    ...against(defaultChoices(game), 'alone').terms,
    rounds: (lengths.length > 3 ? lengths[1] : lengths[0]) ?? 1,
  };
}

function withHouseList(terms: Terms, { count }: NonNullable<HouseRules['list']>): Terms {
  const options = { ...terms.options, ...manifestOf(terms).houseWords };
  return { ...terms, options, rounds: count <= SHORT_LIST ? count : usualTerms(terms.game).rounds } as Terms;
}

function usesHouseList(terms: Terms): boolean {
  const { houseWords } = manifestOf(terms);
  return !!houseWords && isSet(terms.options, houseWords);
}

/** With the host's list, where there is one and the game takes it. */
export function classPlan(
  { list }: Pick<HouseRules, 'list'>,
  game = CLASS_GAMES[0] ?? WORD_GAME,
  last?: ClassPlan,
): ClassPlan {
  const terms = list && game === WORD_GAME ? withHouseList(usualTerms(game), list) : usualTerms(game);
  return { kind: 'class', title: '', shuffle: true, podium: true, ...CLOCKS.None, ...last, terms };
}

function termsFields(terms: Terms, { list }: Pick<HouseRules, 'list'>): FormField<Terms>[] {
  const game = classGameOf(terms);
  const own = list && usesHouseList(terms) ? list : null;
  const whole = own && Math.min(own.count, MOST_ITEMS);
  const lengths = whole ? [...game.lengths.filter((length) => length < whole), whole] : game.lengths;
  const length = fieldOf(
    'How many',
    terms,
    Object.fromEntries(lengths.map((rounds) => [counted(rounds, game.item, game.items), { rounds }])),
  );
  const sources =
    list && terms.game === WORD_GAME
      ? [
          { label: list.title || 'My list', chosen: !!own, result: withHouseList(terms, list) },
          { label: 'A theme', chosen: !own, result: own ? usualTerms(terms.game) : terms },
        ]
      : [];
  return [
    { id: 'source', label: 'Words', options: sources },
    ...(own ? [] : optionFields(terms)),
    ...(game.picked?.(terms) ? [] : [{ id: 'length', ...length }]),
  ];
}

export function classFields(plan: ClassPlan, house: Pick<HouseRules, 'list'>): FormField<ClassPlan>[] {
  const games = CLASS_GAMES.map((game) => ({
    label: catalog[game].title,
    chosen: game === plan.terms.game,
    result: game === plan.terms.game ? plan : classPlan(house, game, plan),
  }));
  const fields = [
    { id: 'game', label: 'Game', options: games },
    ...termsFields(plan.terms, house).map((field) => mapField(field, (terms) => ({ ...plan, terms }))),
    { id: 'clock', ...fieldOf<ClassPlan>('Clock', plan, CLOCKS) },
    { id: 'order', ...fieldOf('Order', plan, { Shuffled: { shuffle: true }, 'The same for all': { shuffle: false } }) },
  ];
  return fields.filter(({ options }) => options.length > 1);
}

/** Deals it, and gives its id. Nobody is seated until it is started. */
export async function createClassRound(lounge: LoungeClient, plan: ClassPlan): Promise<Result<string>> {
  const { list } = lounge.current.house;
  const terms = classGameOf(plan.terms).picked?.(plan.terms) ?? plan.terms;
  const title = cutTo(plan.title || (list && usesHouseList(terms) ? list.title : ''), TITLE_CHARACTERS);
  const made = await lounge.contest({ type: 'contest', act: 'create', contest: { ...plan, title, terms } });
  return made.ok ? ok(made.value.contest) : made;
}
