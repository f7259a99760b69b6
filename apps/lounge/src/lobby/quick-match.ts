// Whom a wish for a quick match is answered by.
import { must } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import { suitsBots } from '../matches/terms.ts';
import type { Ports } from '../ports.ts';
import { areNear } from '../ratings/glicko.ts';
import type { Offers } from './offers.ts';
import type { Presence } from './presence.ts';

type Wish = Pick<Offer, 'from' | 'terms'>;

interface Parts {
  readonly ports: Ports;
  readonly offers: Offers;
  readonly presence: Presence;
}

/** A slow match is no answer to a wish for a live one, and a person meets a bot only where both have said so. */
function suits(presence: Presence, one: Wish, another: Wish): boolean {
  const isBot = ({ from }: Wish): boolean => presence.card(from.id)?.client === 'bot';
  if ([one, another].some(isBot) && ![one, another].every(({ terms }) => suitsBots(terms))) return false;
  const sameKind = isBot(one) === isBot(another) || (!!one.terms.mixed && !!another.terms.mixed);
  return sameKind && (one.terms.days === undefined) === (another.terms.days === undefined);
}

/** The nearest in rating of those who wait. One who is far off is taken only when either has waited for a while. */
export async function nearestWish({ ports, offers, presence }: Parts, wish: Wish): Promise<Offer | undefined> {
  const [me, { game }] = [wish.from.id, wish.terms];
  const waiting = offers.waitingFor(game, me).filter((offer) => suits(presence, wish, offer));
  if (waiting.length === 0) return undefined;
  const [own, ...others] = await ports.store.ratingsOf(game, [me, ...waiting.map(({ from }) => from.id)], ports.date());
  const [mine, anybody] = [must(own, 'a rating'), offers.isOverdue(offers.madeBy(me))];
  const fitting = waiting.flatMap((offer, index) => {
    const theirs = must(others[index], 'a rating');
    const fits = offers.withCode(offer.code) && (anybody || offers.isOverdue(offer) || areNear(mine, theirs));
    return fits ? { offer, gap: Math.abs(mine.rating - theirs.rating) } : [];
  });
  return fitting.sort((a, b) => a.gap - b.gap)[0]?.offer;
}
