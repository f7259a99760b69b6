import type { PuzzleOfDay } from '../manifest.ts';
import { huntFor } from './hunt.ts';

/** Spelt out, since a change to the usual rules must not change the fleet of a past day. */
const RULES = { fleet: [5, 4, 3, 3, 2], shootAgain: false, touching: true };

export const puzzleOf: PuzzleOfDay = (day, player) => huntFor(RULES, player, `daily/${day}`);
