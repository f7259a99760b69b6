import type { Choices, Field, Opponent, SetupModel, Terms } from '@crosscade/client';
import { ABOUT_FRIEND, against, guestName, opponentsIn, setupOf, withFriend } from '@crosscade/client';
import type { Arcade } from '../arcade.ts';
import { drawEmblem, EMBLEM_ROWS } from '../games/emblems.ts';
import { pageButtons } from '../games/pages.ts';
import type { Note } from '../games/terminal-game.ts';
import { centredIn, inset } from '../widgets/canvas.ts';
import type { Button } from '../widgets/chrome.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader } from '../widgets/chrome.ts';
import { ask } from '../widgets/dialogs.ts';
import { askForOther, drawField, steppedAcross, turned } from '../widgets/form.ts';
import { steppedFocus } from '../widgets/list.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';
import { accentOf } from '../widgets/theme.ts';
import { showTutorial } from './learning.ts';

export interface Setup {
  readonly choices: Choices;
  readonly opponents: readonly Opponent[];
  /** What the button says. */
  readonly verb: string;
  /** The form's rows, where they are not the usual ones. */
  readonly fields?: (choices: Choices) => SetupModel['fields'];
  /** `choices` is the form as it stands. The terms are its own, unless a page of the game's has changed them. */
  readonly start: (choices: Choices, terms: Terms) => void;
}

const WIDTH = 78;
/** Of the form's box: its frame, its margins, the blurb and the buttons. */
const OTHER_ROWS = 8;

/** The form before a match. Its button has the focus, so that one more press starts a game. */
export function setupScreen(
  arcade: Arcade,
  screens: ScreenStack,
  { opponents, verb, start, fields, ...setup }: Setup,
): Screen {
  let { choices } = setup;
  /** The id of a field, or null for the buttons. */
  let focused: string | null = null;
  let button = 0;
  let note: Note | null = null;
  const { game } = choices.terms;
  const accent = accentOf(screens.theme, game);
  const naming = { ...choices };
  const back = (): void => screens.close(screen);

  /** The friend's name is typed, so its row has one option that only opens the question. */
  function model(shown = choices): SetupModel {
    const setup = setupOf(shown, { reach: opponents, house: arcade.lounge?.current.house });
    if (shown.opponent !== 'device') return fields ? { ...setup, fields: fields(shown) } : setup;
    const options = [
      { label: shown.friend ?? guestName(arcade.name), chosen: true, result: shown },
      { label: shown.friend === undefined ? 'Give a name…' : 'Change…', chosen: false, result: naming },
    ];
    return { ...setup, fields: setup.fields.toSpliced(1, 0, { id: 'friend', label: 'Friend', options }) };
  }

  function pick(picked = choices): void {
    if (picked === naming) void nameFriend();
    else choices = picked;
  }

  async function pickOther(field: Field<Choices>, first?: string): Promise<void> {
    pick(await askForOther(screens, field, first));
    screens.redraw();
  }

  const begin = (): void => start(choices, choices.terms);

  const learn = (): void => showTutorial(arcade, screens, game);

  function change(changed: Choices, noted: Note): void {
    [choices, note, focused, button] = [changed, noted, null, 0];
    screens.redraw();
  }

  async function nameFriend(): Promise<void> {
    const named = await ask(screens, {
      title: "Your friend's name",
      colour: accent,
      paragraphs: [ABOUT_FRIEND],
      offered: choices.friend ?? '',
      accept: (text) => withFriend(choices, text, arcade.name),
    });
    if (named) [choices, focused, button] = [named, null, 0];
    screens.redraw();
  }

  const playHere = (picked: Choices): void =>
    screens.holdInput(import('./match/index.ts').then(({ playOver }) => playOver(arcade, screens, picked)));

  const buttons = (): Button[] => [
    { label: verb, run: begin },
    ...model().actions.flatMap((action) =>
      action.kind === 'page'
        ? pageButtons(arcade, screens, action, { choices, change, playHere, start: (terms) => start(choices, terms) })
        : { label: action.label, run: learn },
    ),
  ];

  /** The box keeps its height, so that the buttons do not move under the mouse when a field comes or goes. */
  const mostRows = (): number =>
    Math.max(
      ...[choices.opponent, ...opponentsIn(game)].map((opponent) => model(against(choices, opponent)).fields.length),
    );

  const screen: Screen = {
    layout: () =>
      model()
        .fields.map(({ id }) => id)
        .join(),
    key(key) {
      const { fields } = model();
      const index = fields.findIndex(({ id }) => id === focused);
      const field = fields[index];
      const next = steppedFocus(field ? index : fields.length, fields.length + 1, key);
      const along = field ? undefined : { tab: button + 1, backtab: button - 1 }[key];
      if (along !== undefined && buttons()[along]) button = along;
      else if (next !== null) [focused, button] = [fields[next]?.id ?? null, 0];
      else if (key === 'escape') back();
      else if (/^[t?]$/i.test(key)) learn();
      else if (!field && (key === 'enter' || key === 'space')) buttons()[button]?.run();
      else if (key === 'enter') void (focused === 'friend' ? nameFriend() : begin());
      else if (field?.typed && /^\d$/.test(key)) void pickOther(field, key);
      else if (field) pick(turned(field, key));
      else button = steppedAcross(button, buttons().length, key);
    },
    draw(canvas) {
      const { title, blurb, summary, fields } = model();
      const most = mostRows();
      const spacing = 2 * most + OTHER_ROWS < canvas.height ? 2 : 1;
      const height = spacing * (most - 1) + 1 + OTHER_ROWS;
      const above = height + EMBLEM_ROWS + 4 <= canvas.height ? EMBLEM_ROWS : 0;
      const block = centredIn(canvas, { width: WIDTH, height: above + height });
      const box = { ...block, y: block.y + above, height };
      if (above > 0) drawEmblem(canvas, block, game);
      const inside = inset(drawFrame(canvas, box, { title: 'New match', colour: accent }), 2, 1);
      drawHeader(canvas, title, accent, summary.join(' · '));
      const noted = note?.(choices.terms);
      canvas.centre(inside, inside.y, [[noted ?? `${blurb}.`, { fg: noted ? accent : canvas.theme.dim }]]);
      for (const [index, field] of fields.entries()) {
        const row = { ...inside, y: inside.y + 2 + spacing * index, height: 1 };
        const press = (picked?: Choices): void => {
          focused = field.id;
          pick(picked);
        };
        drawField(canvas, row, {
          field,
          active: field.id === focused,
          colour: accent,
          press,
          other: () => void pickOther(field),
        });
      }
      drawButtons(
        canvas,
        { ...inside, y: inside.y + inside.height - 1 },
        buttons(),
        accent,
        focused === null ? button : -1,
      );
      drawFooter(canvas, [
        { keys: 'Up/Down', does: 'choose' },
        { keys: 'Left/Right', does: 'change' },
        {
          keys: 'Enter',
          does: focused === 'friend' || (focused === null && button > 0) ? 'open' : 'start',
          run: () => screen.key('enter'),
        },
        fields.some(({ id, typed }) => typed && id === focused)
          ? { keys: '1-9', does: 'rounds' }
          : { keys: 'T', does: 'tutorial', run: learn },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
