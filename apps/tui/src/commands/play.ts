import type { Address, Level, Terms } from '@crosscade/core/client';
import { catalog, defaultChoices, termsSchema } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { BattleshipOptions, RulesName } from '@crosscade/core/games/battleship';
import { RULES } from '@crosscade/core/games/battleship';
import type { TangramOptions } from '@crosscade/core/games/tangram';
import type { HangmanOptions } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { parse } from '@crosscade/core/kernel';
import type { Opening } from '../arcade.ts';
import type { World } from '../platform/world.ts';
import { usable, UsageError } from './arguments.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
import type { WordFlags } from '../games/hangman/deal.ts';
import type { FigureFlags } from '../games/tangram/deal.ts';

export interface PlayFlags extends PlayerFlags, FigureFlags, WordFlags {
  readonly level?: Level;
  readonly twoPlayers?: true;
  readonly lounge?: Address;
  readonly rounds?: number;
  readonly bestOf?: number;
  readonly first?: Terms['first'];
  readonly clock?: number;
  readonly rules?: RulesName;
  readonly fleet?: readonly number[];
  readonly shootAgain?: boolean;
  readonly touching: boolean;
  readonly fastest?: number;
  readonly weapons?: boolean;
}

const given = (flags: Readonly<Record<string, unknown>>): string[] =>
  Object.keys(flags).filter((flag) => flags[flag] !== undefined);

function conflictIn({ level, twoPlayers, lounge, rounds, bestOf, seed, clock }: PlayFlags): string | null {
  const opponents = given({ '--level': level, '--two-players': twoPlayers, '--lounge': lounge });
  if (opponents.length > 1) return `${opponents.join(' and ')} each name an opponent: keep one of them.`;
  if (rounds !== undefined && bestOf !== undefined)
    return '--rounds and --best-of both set the series: keep one of them.';
  if (lounge && seed !== undefined) return 'A lounge deals its own matches: leave out --seed or --lounge.';
  if (lounge?.code) return 'That link is an invite to a match: take it up with "crosscade join LINK".';
  if (!lounge && clock !== undefined) return 'Only a lounge keeps a clock: add --lounge ADDRESS, or leave out --clock.';
  return null;
}

/** A flag that means nothing to this game is a mistake, and not something to pass over. */
function misplacedIn(game: GameId, flags: PlayFlags): string | null {
  const { twoPlayers, first, clock, rules, fleet, shootAgain, touching, figure, figures, fastest, weapons } = flags;
  const own = {
    battleship: given({
      '--rules': rules,
      '--fleet': fleet,
      [shootAgain ? '--shoot-again' : '--no-shoot-again']: shootAgain,
      '--no-touching': touching ? undefined : true,
    }),
    tangram: given({
      '--figure': figure,
      '--figures': figures,
      '--fastest': fastest,
      [weapons ? '--weapons' : '--no-weapons']: weapons,
    }),
    hangman: given({ '--theme': flags.theme, '--words': flags.words, '--reverse': flags.reverse }),
  };
  for (const [owner, [flag]] of Object.entries(own)) {
    if (flag && owner !== game) return `${flag} is for ${owner} only: leave it out for ${game}.`;
  }
  const [ofTurns] = given({ '--two-players': twoPlayers, '--first': first, '--clock': clock });
  return ofTurns && game === 'tangram' ? `${ofTurns} is for games of turns: leave it out for tangram.` : null;
}

function hangmanConflictIn({ theme, words, reverse, twoPlayers, lounge, first }: PlayFlags): string | null {
  const sources = given({ '--theme': theme, '--words': words });
  const setters = given({ '--reverse': reverse, '--two-players': twoPlayers, '--lounge': lounge });
  if (sources.length > 1) return '--theme and --words both choose the words: keep one of them.';
  if (setters.length > 1) return `${setters.join(' and ')} each name an opponent: keep one of them.`;
  if (sources[0] && setters[0]) return `With ${setters[0]} a player sets the word: leave out ${sources[0]}.`;
  return first === 1 && !setters[0] ? 'Alone, nobody else can start: leave out --first, or add --two-players.' : null;
}

function hangmanOptions({ level = 'medium', twoPlayers, lounge, reverse }: PlayFlags): HangmanOptions {
  const players = twoPlayers || lounge || reverse ? 2 : 1;
  return { ...catalog.hangman.defaults, players, reverse: reverse ?? false, level };
}

function battleshipOptions({ rules = 'classic', fleet, shootAgain, touching }: PlayFlags): BattleshipOptions {
  return { fleet: fleet ?? RULES[rules].fleet, shootAgain: shootAgain ?? RULES[rules].shootAgain, touching };
}

/** Several figures that are named make one round, unless a series is asked for. */
function tangramOptions({ level, lounge, rounds, bestOf, figure, fastest, weapons = true }: PlayFlags): TangramOptions {
  const named = (bestOf ?? rounds ?? 1) === 1 ? figure?.length : undefined;
  return { ...catalog.tangram.defaults, players: level || lounge ? 2 : 1, count: fastest ?? named ?? 1, weapons };
}

function optionsFor(game: GameId, flags: PlayFlags): Terms['options'] {
  if (game === 'battleship') return battleshipOptions(flags);
  if (game === 'hangman') return hangmanOptions(flags);
  return game === 'tangram' ? tangramOptions(flags) : catalog[game].defaults;
}

/** Nothing remembered from earlier matches plays a part, so one command line always means the same match. */
function termsFor(game: GameId, flags: PlayFlags): Terms {
  const conflict =
    misplacedIn(game, flags) ?? conflictIn(flags) ?? (game === 'hangman' ? hangmanConflictIn(flags) : null);
  if (conflict) throw new UsageError(conflict);
  const { rounds, bestOf, clock, reverse } = flags;
  const first = reverse ? 1 : flags.first;
  const options = optionsFor(game, flags);
  const asked = { game, options, rounds: bestOf ?? rounds, bestOf: bestOf !== undefined, first, clock };
  return usable(parse(termsSchema, asked, 'choice of rules'));
}

function openingFor(terms: Terms, { lounge, twoPlayers, level, reverse, seed }: PlayFlags): Opening {
  if (lounge) return { at: 'lounge', address: lounge, invite: terms };
  const usual = defaultChoices(terms.game);
  const computer = terms.game === 'hangman' ? reverse : level;
  const opponent = twoPlayers ? 'device' : computer ? 'computer' : usual.opponent;
  return { at: 'table', choices: { opponent, level: level ?? usual.level, terms }, seed };
}

export async function play(world: World, game: GameId, flags: PlayFlags): Promise<Result<unknown>> {
  const terms = termsFor(game, flags);
  if (terms.game !== 'tangram' && terms.game !== 'hangman') return launch(world, flags, openingFor(terms, flags));
  const dealt =
    terms.game === 'tangram'
      ? await (await import('../games/tangram/deal.ts')).dealFigures(world, terms, flags)
      : await (await import('../games/hangman/deal.ts')).dealWords(world, terms, flags);
  return dealt.ok ? launch(world, flags, openingFor(dealt.value.terms, flags), dealt.value.prepare) : dealt;
}
