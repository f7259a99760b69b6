import type { ShotReview } from '@crosscade/ai/battleship/analysis';
import { roundVerdict, shotVerdict, talliesOf } from '@crosscade/ai/battleship/analysis';
import type { Scene } from '@crosscade/client';
import { nameOf, whoseFirst } from '@crosscade/client';
import { chartOf } from '@crosscade/client/battleship';
import type { FirstRow } from '@crosscade/core/games/battleship';
import { other } from '@crosscade/core/kernel';
import { gridLines, SIGNS } from '../plain-grid.ts';
import { reviewsOf } from './reviews.ts';

function mapLines({ number, before, shot, chances }: ShotReview, firstRow: FirstRow): string[] {
  const cells = chartOf(before, other(shot.by), null).squares.map(({ cell, state }) => {
    const chance = chances[cell] ?? 0;
    return chance > 0 ? String(Math.round(chance * 100)) : SIGNS[state];
  });
  return [`The chance of a hit before shot ${number}, in percent:`, ...gridLines(cells, firstRow)];
}

/** For a round that has ended. `words` may hold "them", for the other player, and the number of a shot, for its map. */
export async function analysisLines(scene: Scene<'battleship', unknown>, words: string): Promise<string[]> {
  const { snapshot, settings } = scene;
  const own = snapshot.seat ?? 0;
  const help = `Type "/analysis 5" for the map before shot 5, and "/analysis them" or "/analysis them 5" for ${nameOf(snapshot, other(own))}.`;
  const asked = /^(them)?\s*(\d+)?$/i.exec(words);
  if (!asked) return [help];
  const [, them, number] = asked;
  const seat = them ? other(own) : own;
  const reviews: ShotReview[] = [];
  for await (const review of reviewsOf(snapshot.view, seat)) reviews.push(review);
  const tally = talliesOf(reviews).at(-1);
  if (!tally) return [roundVerdict(reviews)];
  const verdict = (review: ShotReview): string => `${review.number}. ${shotVerdict(review, settings.firstRow)}`;
  if (number === undefined) {
    const totals = `Hits: ${tally.possible.toFixed(1)} possible, ${tally.expected.toFixed(1)} expected, ${tally.hits} made.`;
    return [`${whoseFirst(snapshot, seat)} shots:`, ...reviews.map(verdict), totals, roundVerdict(reviews), help];
  }
  const review = reviews[Number(number) - 1];
  if (!review) return [`There is no shot ${number}: choose one from 1 to ${reviews.length}.`];
  return [...mapLines(review, settings.firstRow), verdict(review)];
}
