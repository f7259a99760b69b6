// "class": a host's word for running a class round, and a pupil's for joining it or seeing how they did.
import type { BoardRow, Lobby, LoungeClient } from '@crosscade/client';
import {
  applying,
  classActions,
  classBoardOf,
  classFields,
  classNotice,
  classPlan,
  classRules,
  contestDetail,
  contestTitle,
  createClassRound,
  currentClassRound,
  earlierContests,
  fieldLines,
  loadClassResults,
  loadResults,
  resultLines,
  until,
  withTyped,
} from '@crosscade/client';
import { DONE, refuse } from '@crosscade/core/kernel';
import { likenessOf } from '@crosscade/core/protocol';
import type { Answer, CommandContext } from './commands.ts';
import { reply, replyWith, subcommandIn } from './commands.ts';

export const CLASS_HELP =
  'A class round: "class new" and any choices after commas, as "class options" lists them; then class start, pause, resume, time, end, watch NAME, results, again, podium and delete. "class" alone shows the board, and "class list" the earlier rounds, whose ids can end a line.';

export async function sayResults(context: CommandContext, id?: string): Answer {
  const results = await loadResults(context.lounge, id);
  return results.ok ? reply(context, ...resultLines(results.value, context.lounge.current.me)) : results;
}

const rowLine = ({ name, flag, place, won, progress, time }: BoardRow): string =>
  `${name}: ${[flag, place, place && `${won} solved`, progress, time].filter(Boolean).join(', ')}.`;

/** The board goes on being watched, so that whoever gets stuck is told of. */
async function boardNow({ arcade, lounge }: CommandContext): Promise<ReturnType<typeof classBoardOf> | null> {
  const contest = currentClassRound(lounge.current);
  if (!contest) return null;
  lounge.watchBoard(contest.id);
  await until(lounge, ({ board, connection, me }) => board?.id === contest.id || connection !== 'live' || !me.host);
  // The lounge answers in order, so by now the newest board has come.
  await lounge.search('');
  return classBoardOf(lounge.current, currentClassRound(lounge.current) ?? contest, arcade.world.clock.now());
}

async function create(context: CommandContext, typed: string, listing: boolean): Answer {
  const { house } = context.lounge.current;
  const plan = withTyped(classPlan(house), typed, (last) => classFields(last, house), 'class options');
  if (!plan.ok) return plan;
  if (listing) return reply(context, ...fieldLines(classFields(plan.value, house)));
  const made = await createClassRound(context.lounge, plan.value);
  if (made.ok) context.lounge.watchBoard(made.value);
  return made.ok ? reply(context, 'The round is ready: type "class start" when everybody is in.') : made;
}

async function act(context: CommandContext, word: string, id: string): Answer {
  const { lounge } = context;
  const asked = id === '' ? null : await loadClassResults(lounge, id);
  if (asked?.ok === false) return asked;
  const contest = asked?.value.contest ?? currentClassRound(lounge.current);
  if (!contest) return refuse('There is no class round: type "class new" to make one.');
  const actions = applying(classActions(lounge, contest, (next) => void (next && lounge.watchBoard(next))));
  const action = actions.find((offered) => offered.id === word);
  if (action?.asks !== 'nothing' && action?.asks !== 'consent')
    return refuse(
      `Just now, "class" takes ${[...actions.map((offered) => offered.id), 'new', 'results'].join(', ')} or list.`,
    );
  return replyWith(context, await action.run());
}

export async function classCommand(context: CommandContext, line: string): Answer {
  const { lounge } = context;
  const [first, rest] = subcommandIn(line);
  const word = first.toLowerCase();
  if (!lounge.current.me.host || word === 'results') return sayResults(context, rest || undefined);
  if (word === 'new' || word === 'options') return create(context, rest, word === 'options');
  if (word === 'list') {
    const listed = await earlierContests(lounge, 'classes');
    if (!listed.ok) return listed;
    const lines = listed.value.map((contest) => `${contest.id}: ${contestTitle(contest)}, ${contestDetail(contest)}.`);
    return reply(context, ...(lines.length > 0 ? lines : ['There has been no class round yet.']));
  }
  if (word !== '' && word !== 'watch') return act(context, word, rest);
  const board = await boardNow(context);
  if (!board) return reply(context, CLASS_HELP);
  if (word === '')
    return reply(context, `${board.status}${board.clock ? `, ${board.clock} left` : ''}.`, ...board.rows.map(rowLine));
  const match = board.rows.find(({ name }) => likenessOf(name) === likenessOf(rest))?.match;
  return match
    ? lounge.spectate(match).then((table) => (table.ok ? DONE : table))
    : refuse(`Nobody called "${rest}" is playing the class round.`);
}

/** What to say of a change: to a pupil that a round is on, and to a host who is stuck. */
export function classNews(lounge: LoungeClient, before: Lobby | null): string[] {
  const [{ board }, notice] = [lounge.current, classNotice(lounge)];
  const changed = (board?.pupils ?? []).filter(
    ({ id, status }) => before?.board?.pupils.find((pupil) => pupil.id === id)?.status !== status,
  );
  const forHost = changed.flatMap(({ name, status }) =>
    status === 'stuck' ? `${name} is stuck.` : status === 'finished' ? `${name} has finished.` : [],
  );
  const [now, known] = [currentClassRound(lounge.current), before && currentClassRound(before)];
  if (!now || (known?.id === now.id && known.phase === now.phase)) return forHost;
  if (lounge.current.me.host)
    return [
      ...forHost,
      ...(known?.id === now.id
        ? [`${contestTitle(now)} is ${now.phase === 'countdown' ? 'about to start' : now.phase}.`]
        : []),
    ];
  if (!notice || notice.action?.asks === 'screen' || (known?.phase === 'countdown' && !lounge.current.table)) return [];
  return [
    `${notice.title} (${classRules(now).join(', ')}): ${notice.status}${notice.action ? ' Type /class to join.' : ''}`,
  ];
}
