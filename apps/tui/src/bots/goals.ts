// The ways in which a bot in a lounge comes by its matches.
import { BOT_GAME_IDS } from '@crosscade/ai/arena';
import type { LoungeClient, Terms } from '@crosscade/client';
import { catalog, contestTitle, describeTerms, myOffer } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Clock, Game, Millis, Refusal, Result, Shape } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { ContestResults, Offer } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';

export interface Goal {
  readonly game: GameId;
  /** Follows the bot's name and "is". */
  readonly doing: string;
  /** It is there for whoever wants it, and so stays for rematches. */
  readonly open?: true;
  wants(offer: Offer): boolean;
  /** Called again and again while the bot has no match. A result ends its stay. */
  pursue(): Promise<Result<unknown> | null>;
  /** A match has begun. */
  seated?(): void;
}

/** How long a rival may be missing from the lounge: two bots are seldom started in the same moment. */
const RIVAL_AWAITED: Millis = 15_000;

/** A refusal with one of these, or with none as when the connection is lost, may not hold a moment later. */
const TEMPORARY: readonly (string | undefined)[] = [
  'player-busy',
  'player-gone',
  'in-match',
  'too-many-challenges',
  'too-many-deals',
  'too-many-look-ups',
  'not-stored',
  undefined,
];

const unlessTemporary = (answer: Result<unknown>): Result<unknown> | null =>
  answer.ok || TEMPORARY.includes(answer.code) ? null : answer;

export function suitsBots({ game, options, days }: Terms): boolean {
  const rules: Game<Shape> = games[game];
  return BOT_GAME_IDS.includes(game) && days === undefined && (rules.suitsBots?.(options) ?? true);
}

export const waiting = (game: GameId): Goal => ({
  game,
  doing: `waiting for ${catalog[game].title} challenges`,
  open: true,
  wants: () => true,
  pursue: () => Promise.resolve(null),
});

export const quickMatches = (lounge: LoungeClient, terms: Terms): Goal => ({
  game: terms.game,
  doing: `waiting for a quick match of ${catalog[terms.game].title}`,
  wants: () => true,
  pursue: async () => (myOffer(lounge.current) ? null : unlessTemporary(await lounge.quick(terms))),
});

export function challenging(lounge: LoungeClient, terms: Terms, name: string, clock: Clock): Goal {
  const isRival = (player: { readonly name: string }): boolean => nameKey(player.name) === nameKey(name);
  let seenAt = clock.now();
  let asked = false;
  return {
    game: terms.game,
    doing: `challenging ${name} to ${catalog[terms.game].title}`,
    wants: ({ from }) => isRival(from),
    seated: () => void ([asked, seenAt] = [false, Infinity]),
    async pursue() {
      if (myOffer(lounge.current)) return null;
      const rival = (await lounge.search(name)).find((player) => isRival(player) && player.status !== 'away');
      if (lounge.current.table || lounge.current.connection !== 'live') return null;
      seenAt = rival ? clock.now() : Math.min(seenAt, clock.now());
      if (clock.now() - seenAt >= RIVAL_AWAITED)
        return refuse(`Nobody called ${name} is in that lounge: check the name.`);
      // A challenge also closes when its rival sits down with somebody else, and is then made again.
      if (rival?.status !== 'free') asked = false;
      else if (asked)
        return refuse(`${rival.name} did not take the challenge: is ${catalog[terms.game].title} their game?`);
      else {
        asked = true;
        const answer = await lounge.challenge(rival.id, terms);
        asked &&= answer.ok;
        return unlessTemporary(answer);
      }
      return null;
    },
  };
}

function noSuchTournament({ current: { contests } }: LoungeClient, id: string): Refusal {
  const open = contests.filter(({ kind, joinable }) => kind !== 'class' && joinable);
  const listed = open.map((contest) => `${contest.id} (${contestTitle(contest)})`).join(', ');
  return refuse(
    `That lounge has no tournament "${id}": ${listed ? `choose from ${listed}` : 'make one in its lobby'}.`,
  );
}

/** Joins at once. The lounge seats a bot for each of its fixtures, so there is only the end to wait for. */
export async function inTournament(
  lounge: LoungeClient,
  id: string,
  wanted: GameId | undefined,
  say: (line: string) => void,
): Promise<Result<Goal>> {
  const results = (): Promise<Result<{ readonly results: ContestResults }>> =>
    lounge.contest({ type: 'contest', act: 'results', id });
  const known = await results();
  if (!known.ok) return known.code === 'no-such-contest' ? noSuchTournament(lounge, id) : known;
  const { kind, title, terms } = known.value.results.contest;
  const game = catalog[terms.game].title;
  if (kind === 'class') return refuse('That is a class round: give --contest the id of a tournament.');
  if (!suitsBots(terms))
    return refuse(
      `Bots do not play ${[game, ...describeTerms(terms.game, terms)].join(', ')}: choose another tournament.`,
    );
  if (wanted !== undefined && wanted !== terms.game)
    return refuse(`That tournament is in ${game}: give --game ${terms.game}, with a bot that plays it.`);
  const joined = await lounge.contest({ type: 'contest', act: 'join', id });
  if (!joined.ok) return joined;
  return ok({
    game: terms.game,
    doing: `in the ${game} tournament ${title ? `"${title}"` : id}`,
    wants: () => false,
    async pursue() {
      const info = lounge.current.contests.find((contest) => contest.id === id);
      if (info && info.phase !== 'over') return null;
      const answer = await results();
      if (!answer.ok) return unlessTemporary(answer);
      const { over, standings } = answer.value.results;
      const mine = standings.find((row) => row.id === lounge.current.me.id);
      if (over)
        say(
          `The tournament is over${mine ? `: place ${mine.rank} of ${standings.length}, points ${mine.points}` : ''}.`,
        );
      return over ? DONE : null;
    },
  });
}
