import type { Result } from '@crosscade/core/kernel';
import { DONE, perSeat, SEATS } from '@crosscade/core/kernel';
import type { Me } from '@crosscade/core/protocol';
import { refusal } from '@crosscade/core/protocol';
import type { Link } from '../transport/link.ts';
import type { LiveMatch, MatchContext } from './live-match.ts';

/** What it uses of the matches in memory. */
interface Finder {
  of(player: string): LiveMatch | undefined;
  withId(id: string): LiveMatch | undefined;
  load(id: string): Promise<LiveMatch | null>;
  free(player: string): Promise<boolean>;
}

const BUSY = refusal('in-match');

/** The connections that show a match without holding a seat: spectators, and players who sit at a slow one. */
export class Viewers {
  readonly #context: MatchContext;
  readonly #matches: Finder;
  readonly #byLink = new Map<Link, { readonly match: LiveMatch; readonly player: string | null }>();

  constructor(context: MatchContext, matches: Finder) {
    this.#context = context;
    this.#matches = matches;
  }

  /** The slow match that this connection sits at. */
  sittingAt(link: Link): LiveMatch | undefined {
    const viewing = this.#byLink.get(link);
    return viewing?.player ? viewing.match : undefined;
  }

  async watch({ id: player, host }: Me, id: string, link: Link): Promise<Result<void>> {
    const [{ ports, presence }, matches] = [this.#context, this.#matches];
    if (matches.of(player)?.header.id === id || !(await matches.free(player))) return BUSY;
    const match = matches.withId(id) || (await ports.store.isOpen(id)) ? await matches.load(id) : null;
    if (!match || (match.over && (match.slow || match.seats.seated.length === 0))) return refusal('match-over');
    if (match.seats.hidden && !host) return refusal('host-only');
    if (presence.card(player)?.seats) return BUSY;
    this.#show(link, match, null);
    return DONE;
  }

  async sit(player: string, id: string, link: Link): Promise<Result<void>> {
    const { ports, presence } = this.#context;
    const own = (match: Pick<LiveMatch, 'header'> | null | undefined): boolean =>
      match?.header.terms.days !== undefined && match.header.players.some((one) => one.id === player);
    // Only a player of it may have its log read.
    const header = this.#matches.withId(id)?.header ?? (await ports.store.header(id));
    if (!header || !own({ header })) return refusal('no-seat');
    if (!(await this.#matches.free(player))) return BUSY;
    const match = await this.#matches.load(id);
    if (!match) return refusal('no-seat');
    if (presence.card(player)?.seats) return BUSY;
    if (match.seats.seated.includes(player)) this.#show(link, match, player);
    else await ports.store.forgetSlowMatch(id, player);
    return match.seats.seated.includes(player) ? DONE : refusal('match-over');
  }

  /** For a slow match that has just been opened. Whoever is at another table stays there. */
  seatIdle(match: LiveMatch): void {
    const { presence } = this.#context;
    for (const player of match.seats.seated.filter((id) => !this.#matches.of(id)))
      for (const link of presence.linksOf(player)) if (!this.#byLink.has(link)) this.#show(link, match, player);
  }

  /** A slow match leaves the list of each player who has been shown its end. */
  noteSeen(match: LiveMatch): void {
    const { store, log } = this.#context.ports;
    for (const seat of match.slow && match.over ? SEATS : [])
      if (match.audience.linksOf(seat).length > 0)
        store
          .forgetSlowMatch(match.header.id, match.header.players[seat]?.id ?? '')
          .catch((error: unknown) => log.warn({ err: error }, 'slow match not struck off'));
  }

  release(link: Link): void {
    const match = this.#byLink.get(link)?.match;
    if (!match) return;
    const { audience } = match;
    const without = (links: readonly Link[]): Link[] => links.filter((other) => other !== link);
    this.#byLink.delete(link);
    audience.spectators = without(audience.spectators);
    audience.sitters &&= perSeat((seat) => without(audience.linksOf(seat)));
    this.#context.matchChanged(match);
  }

  /** The match has left memory. */
  forget({ audience }: LiveMatch): void {
    for (const link of [...audience.spectators, ...(audience.sitters?.flat() ?? [])]) this.#byLink.delete(link);
  }

  #show(link: Link, match: LiveMatch, player: string | null): void {
    const { audience, header } = match;
    this.release(link);
    if (!link.open) return;
    this.#byLink.set(link, { match, player });
    if (player === null) audience.spectators = [...audience.spectators, link];
    else
      audience.sitters = perSeat((seat) => [
        ...audience.linksOf(seat),
        ...(header.players[seat]?.id === player ? [link] : []),
      ]);
    this.#context.matchChanged(match);
    link.send(match.seated(player));
  }
}
