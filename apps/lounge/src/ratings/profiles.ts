import type { Result } from '@crosscade/core/kernel';
import { ok, parse } from '@crosscade/core/kernel';
import { recordOf, restoreMatch, termsSchema, transcriptOf } from '@crosscade/core/match';
import type { Person, Profile, SeriesReplay } from '@crosscade/core/protocol';
import { refusal } from '@crosscade/core/protocol';
import type { Contests } from '../contests/contests.ts';
import type { House } from '../lobby/house.ts';
import type { Matches } from '../matches/matches.ts';
import { gameOf, isFromHouse } from '../matches/terms.ts';
import type { Ports } from '../ports.ts';
import { RateLimit } from '../rate-limit.ts';
import type { StoredSeries } from '../store/rating-store.ts';

const REPLAY_EVENTS = 4_000;

const withoutRatings = (profile: Profile): Profile => ({
  ...profile,
  games: profile.games.map(({ game, won, lost, drawn }) => ({ game, won, lost, drawn, history: [] })),
  series: profile.series.map((series) => ({ ...series, change: undefined })),
});

const isDeal = (event: unknown): boolean => (event as { readonly type?: unknown } | null)?.type === 'deal';

/** A series begins with a deal, so its part of the log can be read without what went before. */
function replayOf({ header, players, date, rounds, events }: StoredSeries): Result<SeriesReplay> {
  const start = events.flatMap((event, index) => (isDeal(event) ? index : [])).at(-rounds);
  if (start === undefined) return refusal(events.length < REPLAY_EVENTS ? 'no-replay' : 'replay-too-long');
  const parsed = parse(termsSchema, header.terms, 'header');
  if (!parsed.ok) return refusal('no-replay');
  const [terms, { rulesVersion }] = [parsed.value, header];
  const game = gameOf(terms);
  const match = restoreMatch(game, { rulesVersion, terms, events: events.slice(start) });
  if (!match.ok) return refusal('no-replay');
  const records = [...match.value.earlier, match.value.round].map((round) =>
    recordOf(terms.game, game, terms.options, transcriptOf(game, round)),
  );
  return ok({ date, terms, players: [...players], rounds: records });
}

interface ProfilesParts {
  readonly ports: Ports;
  readonly house: House;
  readonly matches: Matches;
  readonly contests: Contests;
}

/** What any player may look up of another: their ratings, their scores against each rival, and their replays. */
export class Profiles {
  readonly #parts: ProfilesParts;
  readonly #lookUps: RateLimit;

  constructor(parts: ProfilesParts) {
    const { ports } = (this.#parts = parts);
    this.#lookUps = new RateLimit(ports.clock, ports.limits.lookUpsPerMinute, 60_000);
  }

  /** Counts one, of the requests that cost the lounge more than most. */
  allowsLookUp({ id }: Person): boolean {
    return this.#lookUps.allows(id);
  }

  async profile(me: Person, player: string): Promise<Result<{ readonly profile: Profile }>> {
    const { ports, house } = this.#parts;
    if (!this.allowsLookUp(me)) return refusal('too-many-look-ups');
    const profile = await ports.store.profile(player, me.id, ports.date());
    if (!profile) return refusal('no-such-player');
    return ok({ profile: house.rules.ratings ? profile : withoutRatings(profile) });
  }

  async replay(me: Person, match: string, round: number): Promise<Result<{ readonly replay: SeriesReplay }>> {
    const { ports, matches, contests } = this.#parts;
    if (!this.allowsLookUp(me)) return refusal('too-many-look-ups');
    const series = await ports.store.series(match, round, REPLAY_EVENTS);
    const replay = series ? matches.cpuQuota.spend([me], () => replayOf(series)) : refusal('no-replay');
    if (!replay.ok) return replay;
    if (isFromHouse(replay.value.terms) && contests.listInUse) return refusal('list-in-class');
    // More than this at once would get the asker dropped as a slow reader.
    const fits = Buffer.byteLength(JSON.stringify(replay.value)) <= ports.limits.unsentBytes / 2;
    return fits ? ok({ replay: replay.value }) : refusal('replay-too-long');
  }
}
