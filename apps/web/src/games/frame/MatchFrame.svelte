<!--
@component
All of a game's screen but its board. The board marks its cells with `data-cell`, and the one that the keys are on with
`data-cursor`.
-->
<script lang="ts" generics="K extends GameId, Ui, Intent">
  import type { Action, MatchController, Scene } from '@crosscade/client';
  import {
    againstPerson,
    beforeLanding,
    catalog,
    describeDaily,
    describeTerms,
    inClassRound,
    runningScore,
  } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import type { Seat } from '@crosscade/core/kernel';
  import type { Snippet } from 'svelte';
  import { onMount, tick, untrack } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { isCovered } from '../../platform/covering.ts';
  import { gameKey } from '../../platform/keys.ts';
  import type { Link } from '../../platform/routes.ts';
  import { BACK_TO_LOBBY, links } from '../../platform/routes.ts';
  import GuideText from '../../widgets/GuideText.svelte';
  import Question from '../../widgets/Question.svelte';
  import TabTitle from '../../widgets/TabTitle.svelte';
  import TopBar from '../../widgets/TopBar.svelte';
  import { Commentator } from './commentator.svelte.ts';
  import Confetti from './Confetti.svelte';
  import { getLoungeExtras } from './context.ts';
  import Controls from './Controls.svelte';
  import ReadingDialog from './ReadingDialog.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import SidePanel from './SidePanel.svelte';
  import Status from './Status.svelte';

  interface Props {
    controller: MatchController<K, Ui, Intent>;
    /** A move as far as it has been typed. */
    typed?: string;
    /** The board has a form open, which takes every character and shows its own keys. */
    typing?: boolean;
    /** An `svg` to draw beside a player's name. */
    emblem?: Snippet<[Seat]>;
    /** The game lays out its own score, status and controls around its board. */
    ownLayout?: boolean;
    /** What the screen offers besides the match's own actions. */
    extras?: readonly Action[];
    /** Covers the empty list of moves, or on a narrow screen the score, so nothing shifts when it goes. */
    prologue?: Snippet;
    /** What the list of moves says while it is empty. */
    beforeMoves?: string;
    /** Where the arrow leads, in a match on this device that was not started from the menu. */
    back?: Link;
    onleave: () => void;
    children: Snippet;
  }

  const {
    controller,
    typed = '',
    typing = false,
    emblem,
    ownLayout = false,
    extras = [],
    prologue,
    beforeMoves = 'None yet.',
    back,
    onleave,
    children,
  }: Props = $props();
  const { preferences } = getArcade();
  const lounge = getLoungeExtras();
  const scene = $derived($controller);
  const { snapshot } = $derived(scene);
  const game = $derived(controller.table.game);
  const myTurn = $derived(scene.myMove && againstPerson(snapshot) && !snapshot.oneDevice);
  const subtitle = $derived.by(() => {
    if (inClassRound(snapshot)) return 'Class round';
    if (snapshot.playback?.kind === 'tutorial') return 'Tutorial';
    const rules = describeDaily(game, snapshot) ?? describeTerms(game, snapshot.terms, snapshot.view);
    return (snapshot.playback ? ['Replay', ...rules] : rules).join(' · ');
  });
  // Whoever leaves a table in a lounge keeps a person waiting, and may run out of time.
  const tutorial = $derived(snapshot.playback || lounge ? null : { href: links.tutorial(game), label: 'Tutorial' });
  const running = $derived(runningScore(game, snapshot));
  // A tutorial needs the height for what it says.
  const scored = $derived(
    !snapshot.playback?.caption && (snapshot.players.length > 1 || snapshot.terms.rounds > 1 || running !== null),
  );
  let board = $state<HTMLElement>();
  let guideOpen = $state(false);
  const commentator = new Commentator();
  const shown = $derived(commentator.coinInAir ? beforeLanding(scene) : scene);

  const cursor = (): HTMLElement | undefined => board?.querySelector<HTMLElement>('[data-cursor]') ?? board;

  const openGuide = (): void => void (guideOpen = true);

  $effect(() => {
    const covered = isCovered();
    untrack(() => controller.cover(covered));
  });

  async function focusBoard(when: () => boolean = () => true): Promise<void> {
    await tick();
    if (when()) cursor()?.focus({ preventScroll: true });
  }

  const focusIsLost = (): boolean => document.activeElement === document.body || document.activeElement === board;

  const focusIsOnCell = (): boolean => document.activeElement?.matches('[data-cell]') ?? false;

  onMount(() => {
    let before: Scene<K, Ui> | null = null;
    // An effect would skip a scene that another follows at once, and its news with it.
    return controller.subscribe((next) => {
      if (next.leaving) return onleave();
      const { round, ending, playback } = next.snapshot;
      const newRound = round !== before?.snapshot.round;
      // On a phone, the button that ended or began a round may lie a screen below its result.
      if (newRound || !ending !== !before?.snapshot.ending) scrollTo(0, 0);
      // The other player can start the next round, which does not wait for the guide to be closed.
      if (newRound) guideOpen = false;
      commentator.tell(before, next);
      before = next;
      void focusBoard(() => focusIsLost() || (playback?.kind === 'tutorial' && focusIsOnCell()));
    });
  });

  function onkeydown(event: KeyboardEvent): void {
    // Enter held down would fire, lift the curtain and start the next round in one go.
    if (event.key === 'Enter' && event.repeat) return event.preventDefault();
    const key = gameKey(event);
    if (key === null) return;
    // The browser types the character wherever the focus is once this returns.
    if (typing && key !== '?') return cursor()?.focus();
    const extra = extras.find((action) => action.key === key.toLowerCase());
    if (key === '?') openGuide();
    else if (key === 'escape' && snapshot.playback) controller.command('leave');
    else if (extra) extra.run();
    else if (controller.key(key)) void focusBoard();
    else return;
    event.preventDefault();
  }

  /** Enter would otherwise press the clicked button again, and not do what the screen says it does. */
  function onclick({ detail, target }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && target.closest('button')) void focusBoard();
  }
</script>

<svelte:window {onkeydown} {onclick} />
<TabTitle title={catalog[game].title} {myTurn} />

<div
  class={['match', { playback: snapshot.playback, tutorial: snapshot.playback?.caption }]}
  style:--accent={preferences.accentOf(game)}
  data-situation={scene.situation}
>
  <TopBar
    title={catalog[game].title}
    {subtitle}
    onguide={openGuide}
    tools={lounge?.tools}
    back={lounge && snapshot.seat === null ? BACK_TO_LOBBY : back}
  />
  <main>
    {#if ownLayout}
      <div class="board" tabindex="-1" bind:this={board}>{@render children()}</div>
    {:else}
      <div class="play">
        <div class="score">
          {#if scored}<Scoreboard
              snapshot={shown.snapshot}
              {running}
              toss={scene.toss}
              tossing={commentator.tossed}
              onland={commentator.land}
              emblem={commentator.coinInAir ? undefined : emblem}
            />{/if}
        </div>
        <div class="status"><Status scene={shown} {typed} /></div>
        {#if prologue}<div class="prologue">{@render prologue()}</div>{/if}
        <div class="board" tabindex="-1" bind:this={board}>{@render children()}</div>
        <div class="controls"><Controls {controller} {extras} /></div>
      </div>
    {/if}
    <SidePanel scene={typing ? { ...shown, hints: [] } : shown} {beforeMoves} lounge={lounge?.side} />
  </main>

  {#if snapshot.ending && commentator.lastCue === 'won'}<Confetti />{/if}
  {#if scene.question}<Question text={scene.question} onanswer={(yes) => controller.answer(yes)} />{/if}
  {#if guideOpen}
    <ReadingDialog title="Guide" link={tutorial} onclose={() => (guideOpen = false)}>
      <GuideText sections={controller.guide()} heading="h3" />
    </ReadingDialog>
  {/if}
</div>

<style>
  /* `--room` is the tallest that a board can be and still be seen whole. */
  .match {
    --room: max(15rem, var(--screen) - 14rem - var(--track, 0rem));
    min-height: var(--screen);
    background: radial-gradient(70% 22rem at 50% 0, color-mix(in srgb, var(--accent) 9%, transparent), transparent);
  }

  .playback {
    --track: 1rem;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 2rem;
    max-width: 90rem;
    margin: 0 auto;
    padding: 0 0.5rem 1rem;
  }

  .play {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.125rem, 4dvh - 1.5rem, 1rem);
    align-content: start;
  }

  .prologue {
    position: absolute;
    inset: 0;
    z-index: 2;
    grid-area: 1 / -2 / 3 / -1;
  }

  .board {
    outline: none;
  }

  /* A tutorial moves the cursor while the focus stays behind, or on a screen that shows no focus. */
  .tutorial :global([data-cell][data-cursor]) {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
  }

  .controls {
    position: sticky;
    bottom: 0;
  }

  @media (min-width: 46rem) {
    .match {
      --room: max(17rem, 72dvh - var(--warning) - 6.5rem);
    }

    main {
      padding-inline: 1.5rem;
    }
  }

  @media (min-width: 68rem) {
    main {
      grid-template-columns: minmax(0, 1fr) 18rem;
    }

    .prologue {
      inset: 0 -20rem auto calc(100% + 2rem);
    }

    /* Beside a game's own layout, the side panel takes that one's height. */
    .board + :global(.side) {
      height: 0;
      min-height: 100%;
    }
  }

  /* A phone on its side has the height for the board and nothing else. */
  @media (max-height: 30rem) and (orientation: landscape) {
    .match {
      --room: calc(var(--screen) - 3.5rem);
    }

    .play {
      grid-template: 'board score' auto 'board status' auto 'board controls' 1fr / var(--room) minmax(0, 1fr);
      gap: 0.5rem 1rem;
    }

    .play .board {
      grid-area: board;
    }

    /* A board of two parts has the whole width, and leaves the top of its second column to the score and the status. */
    .play:has(:global([data-two-part])) .board {
      grid-area: 1 / 1 / -1 / -1;
    }

    .score {
      z-index: 1;
      grid-area: score;
    }

    .status {
      z-index: 1;
      grid-area: status;
    }

    .controls {
      position: static;
      z-index: 1;
      grid-area: controls;
      align-self: start;
    }
  }
</style>
