import { seededRng, unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { presenter as battleship } from '../games/battleship/index.ts';
import { presenter as hangman } from '../games/hangman/index.ts';
import { presenter as tangram } from '../games/tangram/index.ts';
import { presenter as tictactoe } from '../games/tictactoe/index.ts';
import {
  DEFAULT_SETTINGS,
  DocumentStore,
  loadReplay,
  MatchController,
  newLocalMatch,
  openLocalTable,
  openReplay,
  openTutorial,
  readReplayFile,
  replayText,
  termsSchema,
} from '../index.ts';
import { memoryStorage } from '../testing/index.ts';

const presenters = { battleship, hangman, tangram, tictactoe };

async function lesson(game, settings = DEFAULT_SETTINGS) {
  const clock = new FakeClock();
  const table = await openTutorial(game, { name: 'Ann', settings, clock });
  const controller = new MatchController(table, presenters[game], settings);
  return { clock, controller, step: () => table.current.playback.step };
}

describe('a tutorial', () => {
  test.each(Object.keys(presenters))('of %s plays itself to a win, however rows are numbered', async (game) => {
    for (const firstRow of [0, 1]) {
      const { clock, controller } = await lesson(game, { ...DEFAULT_SETTINGS, firstRow });
      const said = [];
      controller.subscribe(({ news }) => said.push(...news.map(({ text }) => text)));
      clock.advance(120_000);
      const { ending, playback } = controller.current.snapshot;
      expect([ending.verdicts[0], playback.playing, clock.pending]).toEqual(['won', false, 0]);
      expect(said).toHaveLength(playback.steps);
      expect(said.filter((text) => text.length > 120)).toEqual([]);
    }
  });

  test('takes a step every four seconds, with pause, back, next and quit', async () => {
    const { clock, controller, step } = await lesson('tictactoe');
    clock.advance(3_999);
    expect(step()).toBe(0);
    clock.advance(1);
    expect([step(), controller.current.ui.cursor]).toEqual([1, 1]);
    controller.key('space');
    clock.advance(60_000);
    for (const key of ['right', 'right', 'left']) controller.key(key);
    expect([step(), controller.current.snapshot.view.moves]).toEqual([2, [1]]);
    controller.key('space');
    controller.key('q');
    expect([controller.current.leaving, clock.pending]).toEqual([true, 0]);
  });

  test('ignores other input', async () => {
    const { controller } = await lesson('hangman');
    const before = controller.current;
    expect(['e', 'enter', '5', 'up'].map((key) => controller.key(key))).toEqual([false, false, false, false]);
    controller.intend({ type: 'guess', text: 'e' });
    controller.line('penguin');
    expect(controller.current).toBe(before);
  });
});

/** Two rounds at one device: the first is won and the second given up. */
async function playedReplay(game = 'tictactoe') {
  const documents = new DocumentStore(memoryStorage());
  const options = game === 'hangman' ? { players: 2 } : {};
  const match = newLocalMatch(
    termsSchema.parse({ game, options, rounds: 2, first: 0 }),
    [{ name: 'Ann' }, { name: 'Bo' }],
    's',
  );
  const table = unwrap(openLocalTable(match, { clock: new FakeClock(), keep: { documents, id: 'one' } }));
  const moves =
    game === 'hangman'
      ? [{ type: 'set', word: 'Öl', clue: 'oil' }, ...[...'xol'].map((text) => ({ type: 'guess', text }))]
      : [1, 4, 2, 5, 3].map((cell) => ({ cell }));
  for (const move of moves) {
    if (table.current.curtain) await table.command('ready');
    unwrap(await table.play(move));
  }
  await table.command('ready');
  await table.command('leave');
  return unwrap(await loadReplay(documents, 'Bo'));
}

const bytesOf = (value) => new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));

describe('a replay', () => {
  test('steps, goes back, jumps and plays by itself', async () => {
    const clock = new FakeClock();
    const controller = new MatchController(
      unwrap(openReplay(await playedReplay(), clock)),
      tictactoe,
      DEFAULT_SETTINGS,
    );
    const shown = () => [controller.current.snapshot.series.round, controller.current.snapshot.view.moves.join('')];
    for (const key of ['right', 'right', 'right', 'left']) controller.key(key);
    expect([...shown(), controller.current.news]).toEqual([1, '14', [{ text: 'Bo put O on 4.' }]]);
    controller.jump(5);
    expect(controller.current.status).toBe('Ann wins the round!');
    controller.key('home');
    controller.key('space');
    clock.advance(2_000);
    expect(shown()).toEqual([1, '14']);
    clock.advance(60_000);
    expect([...shown(), controller.current.snapshot.series.wins, clock.pending]).toEqual([2, '', [2, 0], 0]);
  });

  test('survives its file, however that is laid out or encoded', async () => {
    const replay = await playedReplay('hangman');
    const reversed = Object.fromEntries(Object.entries(JSON.parse(replayText(replay))).reverse());
    const text = `\uFEFF${JSON.stringify(reversed, null, 2).replaceAll('\n', '\r\n')}`;
    for (const bytes of [bytesOf(replayText(replay)), bytesOf(text), Buffer.from(text, 'utf16le')]) {
      expect(unwrap(readReplayFile(bytes))).toEqual(replay);
    }
  });

  test.each([
    [() => '', /empty/],
    [() => 'name,score', /no Crosscade replay/],
    [() => '{"moves":[]}', /no Crosscade replay/],
    [(text) => text.slice(0, -40), /cut short/],
    [(text) => text.replace('"format":1', '"format":2'), /newer format/],
    [(text) => text.replace('"rulesVersion":1', '"rulesVersion":9'), /Round 1 .* newer rules/],
    [
      (text) => text.replace('"cell":4', '"cell":1'),
      /Round 1 .* Event 2 cannot have happened. Cell 1 is already taken/,
    ],
    [(text) => text.replace('"cell":3', '"cell":9'), /Round 1 .* no end/],
    [(text) => text.replace('"cell":4', '"cell":9'), /changed since it was exported/],
    [(text) => text.replace('"game":"tictactoe"', '"game":"chess"'), /^That replay is damaged or has been edited: /],
    [(text) => text.replace('"type":"move"', '"type":"jump"'), /^Round 1 .* It is damaged or has been edited: /],
    [(text) => text.replace('Ann', 'Eve'), /changed since it was exported/],
    [(text) => text.replace(',{"name":"Bo"}', ''), /players do not fit/],
    [(text) => text + ' '.repeat(10 * 1024 * 1024), /10 MiB/],
  ])('file changed by %s is refused', async (change, reason) => {
    expect(readReplayFile(bytesOf(change(replayText(await playedReplay())))).reason).toMatch(reason);
  });

  test('file is never read wrongly, and never throws, whatever is put in it', async () => {
    const files = [JSON.parse(replayText(await playedReplay())), JSON.parse(replayText(await playedReplay('hangman')))];
    const spoiled = (value, junk, rng) => {
      const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
      if (keys.length === 0 || rng.below(8) === 0) return junk;
      const key = 'rounds' in value && rng.below(2) ? 'rounds' : keys[rng.below(keys.length)];
      return Object.assign(structuredClone(value), { [key]: spoiled(value[key], junk, rng) });
    };
    const junk = fc.oneof(fc.jsonValue(), fc.integer({ min: 0, max: 9 }));
    fc.assert(
      fc.property(fc.constantFrom(...files), junk, fc.string(), (file, value, seed) => {
        const read = readReplayFile(bytesOf(spoiled(file, value, seededRng(seed)) ?? ''));
        if (read.ok) expect(read.value).toEqual(unwrap(readReplayFile(bytesOf(file))));
        else expect(read.reason).toMatch(/^(?!.*(Invalid|Too big|Too small))[A-Z].*\.$/s);
      }),
      { seed: 1, numRuns: 500 },
    );
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => !readReplayFile(bytes).ok),
      { seed: 1 },
    );
  });
});
