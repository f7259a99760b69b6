import {
  ABOUT_KINDS,
  chatOpenTo,
  contestTitle,
  createTournament,
  mayOrganise,
  newTournament,
  tournamentFields,
  tournamentsIn,
  tournamentStatus,
} from '@crosscade/client';
import { ok, refuse } from '@crosscade/core/kernel';
import { TITLE_CHARACTERS } from '@crosscade/core/protocol';
import { ask, openPicker } from '../../../widgets/dialogs.ts';
import { accentOf } from '../../../widgets/theme.ts';
import { contestFormScreen } from '../contest-form.ts';
import type { LoungeContext } from '../context.ts';
import { pickEarlier } from '../earlier-contests.ts';
import { tournamentScreen } from './screen.ts';

export const openTournament = (context: LoungeContext, id: string): void =>
  context.screens.open(tournamentScreen(context, id));

function openForm(context: LoungeContext): void {
  const { arcade, screens, lounge } = context;
  let draft = newTournament();

  async function create(): Promise<void> {
    const made = await createTournament(lounge, draft);
    if (!made.ok) return arcade.announce(made.reason);
    screens.close(form);
    openTournament(context, made.value);
  }

  async function name(): Promise<void> {
    const title = await ask(screens, {
      title: "The tournament's title",
      paragraphs: [],
      offered: draft.title,
      accept: (text) =>
        text.length > TITLE_CHARACTERS ? refuse(`A title has at most ${TITLE_CHARACTERS} characters.`) : ok(text),
    });
    if (title !== null) draft = { ...draft, title };
  }

  const form = contestFormScreen(context, {
    title: 'Tournament',
    read: () => ({
      heading: draft.title || 'New tournament',
      about: ABOUT_KINDS[draft.kind],
      game: draft.terms.game,
      fields: tournamentFields(draft, lounge.current.house),
    }),
    change: (picked) => void (draft = picked),
    refocus: () => draft.title,
    buttons: () => [
      { label: 'Open for entries', run: () => screens.holdInput(create()) },
      ...(chatOpenTo(lounge.current).why === null ? [{ label: 'Give it a title', run: () => void name() }] : []),
    ],
  });
  screens.open(form);
}

export function openTournaments(context: LoungeContext): void {
  const { arcade, screens, lounge } = context;
  const open = (id: string): void => openTournament(context, id);
  openPicker(screens, { title: 'Tournaments' }, () => [
    ...tournamentsIn(lounge.current).map((contest) => ({
      id: contest.id,
      label: contestTitle(contest),
      detail: tournamentStatus(contest, arcade.world.clock.now()),
      colour: accentOf(screens.theme, contest.terms.game),
      run: () => open(contest.id),
    })),
    ...(mayOrganise(lounge.current) ? [{ label: 'New tournament', run: () => openForm(context) }] : []),
    { label: 'All tournaments', run: () => screens.holdInput(pickEarlier(context, 'tournaments', open)) },
  ]);
}
