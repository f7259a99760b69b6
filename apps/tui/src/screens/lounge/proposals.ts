import type { Choices, Terms } from '@crosscade/core/client';
import { against, catalog, codeIn, GAME_IDS, loadChoices, saveChoices } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ask } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { accentOf } from '../../widgets/theme.ts';
import { setupScreen } from '../setup.ts';
import type { Room } from './room.ts';
import { request } from './room.ts';

export type Send = (terms: Terms) => Promise<Result<unknown>>;

async function setUp(room: Room, game: GameId, verb: string, send: Send): Promise<void> {
  const { arcade, cabinet } = room;
  const last = await loadChoices(arcade.shelf, game, arcade.opponents);
  const start = (choices: Choices, terms: Terms): void => {
    void saveChoices(arcade.shelf, against(choices, last.opponent));
    cabinet.close(form);
    request(room, send(terms));
  };
  const form = setupScreen(arcade, cabinet, { choices: against(last, 'lounge'), opponents: ['lounge'], verb, start });
  cabinet.open(form);
}

/** Each game leads to its form, whose button says `verb` and sends the terms. */
export const gameItems = (room: Room, verb: string, send: Send): Item[] =>
  GAME_IDS.map((game) => ({
    label: catalog[game].title,
    colour: accentOf(room.cabinet.theme, game),
    run: () => room.cabinet.holdInput(setUp(room, game, verb, send)),
  }));

export function enterCode({ cabinet, lounge }: Room): void {
  void ask(cabinet, {
    title: 'Enter a code',
    paragraphs: ["Type the code of a friend's invite, or paste its link."],
    offered: '',
    accept(text) {
      const code = codeIn(text);
      return code.ok ? lounge.accept(code.value) : code;
    },
  });
}
