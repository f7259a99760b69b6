import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, GAME_IDS, openTutorial } from '../index.ts';

async function captions(game, handling) {
  const table = await openTutorial(game, { name: 'Ann', settings: DEFAULT_SETTINGS, clock: new FakeClock(), handling });
  return Array.from({ length: table.current.playback.steps }, (_, step) => {
    table.seek(step, false);
    return table.current.playback.caption;
  }).join('\n');
}

test.each(GAME_IDS)(
  'the tutorial of %s teaches a phone no keys, and nobody the Tab that a browser keeps',
  async (game) => {
    expect(await captions(game, 'touch')).not.toMatch(/Enter|arrows|Backspace|[Pp]ress|\btype|click a|with [A-Z]\b/);
    expect(await captions(game, 'keys')).not.toMatch(/Tab\b/);
  },
);
