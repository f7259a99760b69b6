import type { Address, Choices, LoginResult, SessionState, Terms, TurnedAway } from '@crosscade/client';
import { catalog, parseAddress, previewInvite } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel, Refusal, Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from './arcade.ts';
import type { Home } from './capabilities.ts';
import type { OwnLounge } from './own-lounge.ts';
import { stopped } from './platform/world.ts';

/** Says why the lounge has said no, and gives another answer, or null when the player has none to give. */
export type Ask = (reason: string) => Promise<string | null>;

/** How a front end gets its player past a lounge's door. */
export interface LoginPrompts {
  /** Asks a newcomer for their name, after saying `first`. Null keeps the one that is `offered`. */
  introduce(offered: string, first: readonly string[]): Promise<string | null>;
  readonly askName: Ask;
  readonly askPassword: Ask;
  /** Shows why the player has to wait, until what it gives is called. */
  showWait(reason: string, giveUp: () => void): Cancel;
  /** Those that it can show, when that is not all of them. */
  readonly games?: readonly GameId[];
}

/** A script cannot be asked for the password, so it is told where to put it. */
export function forScripts(refusal: TurnedAway, advice = 'give it in CROSSCADE_PASSWORD'): Refusal {
  if (refusal.code === 'password-needed')
    return refuse(`This lounge has a password: ask its host for it, and ${advice}.`);
  if (refusal.code === 'wrong-password') return refuse(`That is not the password: ask the host for it, and ${advice}.`);
  return refusal;
}

/** Shows any wait at the door for as long as the try lasts. */
function showingWait<T>(arcade: Arcade, prompts: LoginPrompts, attempt: Promise<T>): Promise<T> {
  let [shown, hide]: [SessionState['wait'], Cancel | undefined] = [null, undefined];
  const stop = arcade.session.subscribe(({ wait }) => {
    if (wait === shown) return;
    hide?.();
    [shown, hide] = [wait, wait ? prompts.showWait(wait.reason, wait.giveUp) : undefined];
    if (wait) void stopped(arcade.world).then(wait.giveUp);
  });
  return attempt.finally(stop);
}

export const changeTo = (arcade: Arcade, name: string, prompts: LoginPrompts): Promise<Result<unknown>> =>
  showingWait(arcade, prompts, arcade.rename(name));

/** Asks once: whatever comes of it is remembered. */
export async function introduce(arcade: Arcade, prompts: LoginPrompts, first: readonly string[] = []): Promise<void> {
  if (arcade.unintroduced) arcade.remember({ name: (await prompts.introduce(arcade.name, first)) ?? arcade.name });
}

/** Whether a match on this device would call the player by a name that they have not given. */
export const needsIntroducing = (arcade: Arcade, { terms, opponent }: Choices): boolean =>
  arcade.unintroduced && catalog[terms.game].tellsStory === true && opponent !== 'watch';

/** An invite says what it is to, or that it is used, before it asks for anything. */
async function introduceAt(arcade: Arcade, { url, code, pass }: Address, prompts: LoginPrompts): Promise<Result<void>> {
  if (!arcade.unintroduced || pass !== undefined) return DONE;
  const invite = code === null ? null : await previewInvite(url, code, arcade.can.textAt);
  if (invite?.ok === false) return invite;
  await introduce(
    arcade,
    prompts,
    invite ? [invite.value.headline, invite.value.rules.join(', ')].filter(Boolean) : [],
  );
  return DONE;
}

async function enterLounge(arcade: Arcade, address: Address, prompts: LoginPrompts): Promise<LoginResult | Refusal> {
  let [name, password] = [arcade.name, arcade.world.env.CROSSCADE_PASSWORD || undefined];
  for (;;) {
    const entry = await showingWait(arcade, prompts, arcade.enter(address, name, password));
    if (entry.ok || (entry.why !== 'name' && entry.why !== 'password')) return entry;
    const answer = await (entry.why === 'name' ? prompts.askName : prompts.askPassword)(entry.reason);
    if (answer === null) return arcade.world.stdin.isTTY ? entry : forScripts(entry, arcade.can.home?.passwordAdvice);
    if (entry.why === 'name') name = answer;
    else password = answer;
  }
}

/** Enters a lounge, then takes up the invite in the address or makes one. */
export async function arrive(
  arcade: Arcade,
  asked: Address,
  prompts: LoginPrompts,
  invite?: Terms,
): Promise<Result<unknown>> {
  const admitted = arcade.can.home?.admit(asked) ?? ok(asked);
  if (!admitted.ok) return admitted;
  const address = admitted.value;
  const introduced = await introduceAt(arcade, address, prompts);
  if (!introduced.ok) return introduced;
  const entry = await enterLounge(arcade, address, prompts);
  return entry.ok ? arcade.session.meet(address.code, invite, prompts.games) : entry;
}

/** Where there is only one lounge, an invite's code is address enough. */
export const addressIn = (text: string, home: Home | null): Result<Address> =>
  home && /^[\da-z -]*$/i.test(text) ? ok({ url: home.url, code: text.trim() || null }) : parseAddress(text);

/** The way into a lounge of one's own, as its host. */
export const hostAddress = async (lounge: OwnLounge): Promise<Address> => ({
  url: lounge.localUrl,
  code: null,
  key: await lounge.hostKey(),
});
