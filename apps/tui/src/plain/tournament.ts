// "tournament": making one, entering it, running it and hearing how it stands.
import type { KnownTournament, LobbyAction, TournamentTable } from '@crosscade/client';
import {
  applying,
  contestDetail,
  contestTitle,
  createTournament,
  earlierContests,
  fieldLines,
  newTournament,
  NO_TOURNAMENTS,
  ownStatus,
  SCORING,
  tournamentActions,
  tournamentFields,
  tournamentLink,
  tournamentRules,
  tournamentsIn,
  tournamentStatus,
  tournamentTable,
  tournamentWithId,
  watchAction,
  withTyped,
} from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Answer, CommandContext } from './commands.ts';
import { qrLines, reply, replyWith, subcommandIn } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';

export const TOURNAMENT_HELP =
  'A tournament: "tournament new", any choices after commas as "tournament options" lists them, and last "called TITLE". "tournament list" lists them, "tournament ID" picks one, and "tournament" alone says how it stands and what you can do.';

/** The one that the player last made or picked, and the choices that they were last read. */
const picked = new WeakMap<
  Dialogue,
  { id: string; shown?: { readonly path: string; readonly choices: readonly LobbyAction[] } }
>();

/** The lounge has sent its board by the time that it answers. */
async function lookAt({ dialogue, lounge }: CommandContext, wanted?: string): Promise<Result<KnownTournament>> {
  const id = wanted ?? picked.get(dialogue)?.id ?? tournamentsIn(lounge.current)[0]?.id;
  if (id === undefined) return refuse(`No tournament is open. ${TOURNAMENT_HELP}`);
  const answer = await new Promise<Result<unknown>>((answered) => lounge.watchBoard(id, answered)());
  const contest = answer.ok ? tournamentWithId(lounge.current, id) : undefined;
  if (!contest) picked.delete(dialogue);
  else if (picked.get(dialogue)?.id !== id) picked.set(dialogue, { id });
  return contest ? ok(contest) : refuse('There is no such tournament: type tournament list.');
}

function tableLines({ rows, columns, unlisted, bracket, lists, podium }: TournamentTable): string[] {
  const standings = rows.map(({ rank, name, flags, figures }) => {
    const told = [...figures.map((figure, column) => `${columns[column]?.[1].toLowerCase()} ${figure}`), flags].filter(
      Boolean,
    );
    return `${rank && `${rank}. `}${name}${told.length > 0 ? `: ${told.join(', ')}` : ''}.`;
  });
  const known = ({ sentence, fixture }: TournamentTable['lists'][number]['fixtures'][number]): string[] =>
    fixture.players.some(Boolean) ? [sentence] : [];
  return [
    ...(podium.length > 0 ? [`Podium: ${podium.map(({ place, name }) => `${place}. ${name}`).join(', ')}.`] : []),
    ...(bracket.length > 0 ? [] : rows.length > 0 ? standings : ['Nobody has entered yet.']),
    ...(unlisted > 0 && bracket.length === 0 ? [`And ${unlisted} more.`] : []),
    ...[...bracket, ...lists].map(
      ({ title, fixtures }) => `${title}: ${fixtures.flatMap(known).join('; ') || 'to come'}.`,
    ),
  ];
}

const actionsIn = ({ lounge, dialogue }: CommandContext, contest: KnownTournament): LobbyAction[] =>
  applying([...tournamentActions(lounge, contest, () => picked.delete(dialogue)), watchAction(lounge, contest)]);

const wordsFor = (actions: readonly LobbyAction[]): string =>
  `After "tournament" you can type: ${[...actions.map(({ id }) => id), 'link', 'rules', 'list', 'new'].join(', ')}.`;

export async function sayTournament(context: CommandContext, id?: string): Answer {
  const contest = await lookAt(context, id);
  if (!contest.ok) return contest;
  const table = tournamentTable(context.lounge.current, contest.value);
  const status = tournamentStatus(contest.value, context.arcade.world.clock.now());
  return reply(
    context,
    `${contestTitle(contest.value)} (${tournamentRules(contest.value).join(', ')}): ${status}.`,
    ...(table ? tableLines(table) : []),
    ...[ownStatus(contest.value) ?? []].flat(),
    wordsFor(actionsIn(context, contest.value)),
  );
}

async function create(context: CommandContext, typed: string, listing: boolean): Answer {
  const { lounge } = context;
  const [, choices = typed, title = ''] = /^(.*?)(?:^|,)\s*called\s+(.*)$/i.exec(typed) ?? [];
  const fieldsOf = (last: ReturnType<typeof newTournament>): ReturnType<typeof tournamentFields> =>
    tournamentFields(last, lounge.current.house);
  const draft = withTyped(newTournament(), choices, fieldsOf, 'tournament options');
  if (!draft.ok) return draft;
  if (listing) return reply(context, ...fieldLines(fieldsOf(draft.value)));
  const made = await createTournament(lounge, { ...draft.value, title });
  if (made.ok) reply(context, `Tournament: ${tournamentLink(lounge.current.url, made.value)}`);
  return made.ok ? sayTournament(context, made.value) : made;
}

/** A choice is answered by the number of one that has been read out, or by its name, after the words that led to it. */
async function follow(
  context: CommandContext,
  action: LobbyAction,
  path: string,
  [next, ...rest]: readonly string[],
): Answer {
  if (action.asks === 'nothing' || action.asks === 'consent') return replyWith(context, await action.run());
  const fresh = action.asks === 'choice' ? await action.choices() : refuse(NEEDS_A_SCREEN);
  if (!fresh.ok) return fresh;
  const current = picked.get(context.dialogue);
  const numbered = current?.shown?.path === path ? current.shown.choices : fresh.value;
  const chosen = numbered[Number(next) - 1] ?? fresh.value.find(({ label }) => label.toLowerCase() === next);
  if (chosen) return follow(context, chosen, `${path} ${next}`, rest);
  if (current && !path.includes(' ')) current.shown = { path, choices: fresh.value };
  return reply(
    context,
    ...fresh.value.map(({ label }, index) => `${index + 1}. ${label}`),
    `Type /tournament ${path} and a number.`,
  );
}

async function list(context: CommandContext): Answer {
  const listed = await earlierContests(context.lounge, 'tournaments');
  if (!listed.ok) return listed;
  const lines = listed.value.map((contest) => `${contest.id}: ${contestTitle(contest)}, ${contestDetail(contest)}.`);
  return reply(context, ...(lines.length > 0 ? lines : [NO_TOURNAMENTS]), TOURNAMENT_HELP);
}

export const listTournaments = (context: CommandContext, line: string): Answer =>
  line === '' ? list(context) : tournamentCommand(context, line);

const ID = /^(?=.*\d|.{12})[\w-]{1,64}$/;

export async function tournamentCommand(context: CommandContext, line: string): Answer {
  const [first, rest] = subcommandIn(line);
  const word = first.toLowerCase();
  if (word === 'new' || word === 'options') return create(context, rest, word === 'options');
  if (word === 'list') return list(context);
  if (word === '' || ID.test(first)) return sayTournament(context, first || undefined);
  const contest = await lookAt(context);
  if (!contest.ok) return contest;
  const { id, kind, terms } = contest.value;
  if (word === 'rules') return reply(context, `${tournamentRules(contest.value).join(', ')}.`, SCORING[kind]);
  const link = tournamentLink(context.lounge.current.url, id);
  if (word === 'link')
    return reply(context, ...(rest.toLowerCase() === 'qr' ? await qrLines(context, link) : []), `Tournament: ${link}`);
  if ((word === 'enter' || word === 'watch') && needsAScreen(terms.game)) return refuse(NEEDS_A_SCREEN);
  const actions = actionsIn(context, contest.value);
  const action = actions.find((offered) => offered.id === word);
  return action ? follow(context, action, word, rest.toLowerCase().split(/\s+/)) : refuse(wordsFor(actions));
}
