<!-- @component For the wall of a classroom. It follows whichever round is on, and shows no item and nobody's place but the podium's. -->
<script lang="ts">
  import '../../../styles/progress.css';
  import { classBoardOf, classRules, contestTitle, currentClassRound, loungeLink } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import { tickingNow } from '../../../platform/ticking.svelte.ts';
  import PixelText from '../../../widgets/PixelText.svelte';
  import HowToJoin from '../HowToJoin.svelte';
  import Podium from '../Podium.svelte';

  const { presence }: { presence: Presence } = $props();
  const { client, lobby } = $derived(presence);
  const { preferences } = getArcade();
  const contest = $derived(currentClassRound(lobby));
  const id = $derived(contest?.id);
  const board = $derived(contest && classBoardOf(lobby, contest, tickingNow()));
  const here = $derived(board && contest?.phase !== 'over' ? board.rows : lobby.players.filter(({ host }) => !host));
  const names = $derived(here.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })));

  $effect(() => (id === undefined ? undefined : client.watchBoard(id)));
</script>

<svelte:head><title>Projector · Crosscade</title></svelte:head>

<main style:--accent={contest && preferences.accentOf(contest.terms.game)}>
  <HowToJoin url={lobby.url} link={loungeLink(lobby)} label="QR code of the lounge's address" />
  <section aria-label="The class">
    <h1><bdi>{contest ? contestTitle(contest) : 'Come in!'}</bdi></h1>
    {#if contest}<p class="dim">{classRules(contest).join(' · ')}</p>{/if}
    {#if board?.countdown}
      <strong class="countdown" role="timer"><PixelText text={String(board.countdown)} /></strong>
    {:else if board && board.podium.length > 0}
      <Podium
        podium={board.podium.map(({ name, points }, index) => ({ name, place: index + 1, score: `✓ ${points}` }))}
      />
      <p role="status">{board.status}</p>
    {:else}
      {#if board && contest?.phase !== 'open'}
        {#if board.clock}<strong class="clock" role="timer">{board.clock}</strong>{/if}
        <progress aria-label="The class's progress" value={board.share}></progress>
      {/if}
      {#if board}<p role="status">{contest?.phase === 'over' ? 'Well played, everybody!' : board.status}</p>{/if}
      <ul aria-label="Who is in" style:--count={names.length}>
        {#each names as { id, name } (id)}<li><bdi>{name}</bdi></li>{/each}
      </ul>
    {/if}
  </section>
</main>

<style>
  main {
    display: grid;
    gap: 4vmin;
    align-items: center;
    min-height: var(--screen);
    padding: 4vmin;
    font-size: max(1rem, 3.6vmin);
    text-align: center;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.5vmin;
  }

  h1 {
    color: var(--accent);
    font-size: 2em;
    overflow-wrap: anywhere;
  }

  .countdown {
    justify-self: center;
    color: var(--accent);
    font-size: 45vmin;
  }

  .clock {
    font: 700 2.4em var(--mono);
  }

  progress {
    height: 7vmin;
    border: 0.5vmin solid var(--edge);
    border-radius: 2vmin;
    background: var(--panel);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
    font-size: clamp(0.45em, 1em - 0.008em * var(--count), 1em);
  }

  li {
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--raised);
    font-weight: 700;
    animation: pop 300ms ease-out;
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }

  @media (orientation: landscape) {
    main {
      grid-template-columns: min(32vw, 58vh) minmax(0, 1fr);
    }
  }
</style>
