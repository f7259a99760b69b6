<script lang="ts" generics="K extends GameId">
  import type { Snapshot } from '@crosscade/client';
  import { isMe, LEVEL_NAMES, nameOf, roundLabel } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import type { Seat } from '@crosscade/core/kernel';
  import { other } from '@crosscade/core/kernel';
  import type { Snippet } from 'svelte';
  import PixelText from '../../widgets/PixelText.svelte';
  import Coin from './Coin.svelte';

  interface Props {
    snapshot: Snapshot<K>;
    /** Takes the place of the series' score, through one "Play again" after another. */
    running?: { readonly won: number; readonly missed: number } | null;
    toss: Seat | null;
    /** False in a resumed match, whose coin has long since landed. */
    tossing: boolean;
    onland: () => void;
    emblem?: Snippet<[Seat]>;
  }

  const { snapshot, running, toss, tossing, onland, emblem }: Props = $props();
  const left = $derived(snapshot.oneDevice ? 0 : (snapshot.seat ?? 0));
  const right = $derived(other(left));

  const { wins, round } = $derived(snapshot.series);
  const alone = $derived(snapshot.players.length === 1);
  const against = $derived(alone ? round - (snapshot.ending ? 0 : 1) - wins[left] : wins[right]);

  function noteOn(seat: Seat): string {
    const { level, bot } = snapshot.players[seat] ?? {};
    const who = isMe(snapshot, seat) ? 'You' : bot ? 'Bot' : level && LEVEL_NAMES[level];
    const absence = snapshot.left[seat] ? 'left' : snapshot.away[seat] && 'away';
    const winner = snapshot.ending?.verdicts[seat] === 'won' && 'winner';
    return [who, absence || winner || (snapshot.actors.includes(seat) && 'to play')].filter(Boolean).join(' · ');
  }
</script>

{#snippet plate(seat: Seat)}
  {const lit = $derived(snapshot.actors.includes(seat) || snapshot.ending?.verdicts[seat] === 'won')}
  <div class={['plate', { lit, right: seat === right }]}>
    {@render emblem?.(seat)}
    <div class="who">
      <strong class="clipped">{nameOf(snapshot, seat)}</strong>
      <span class="note clipped">{noteOn(seat)}</span>
    </div>
  </div>
{/snippet}

<section aria-label="Score">
  {@render plate(left)}
  <div class="tally">
    <PixelText text="{running?.won ?? wins[left]}-{running?.missed ?? against}" />
    {#if roundLabel(snapshot)}<span class="round">{roundLabel(snapshot)}</span>{/if}
  </div>
  {#if alone}<div class="plate right"><strong>Missed</strong></div>{:else}{@render plate(right)}{/if}
  {#if toss !== null}
    {#key snapshot.round}<Coin
        side={toss === left ? 'left' : 'right'}
        winner={nameOf(snapshot, toss)}
        {tossing}
        {onland}
      />{/key}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: clamp(0.5rem, 2vw, 1.5rem);
    max-width: 38rem;
    margin: 0 auto;
    font-size: clamp(0.8125rem, 2vmin, 1.0625rem);
  }

  .plate {
    display: flex;
    gap: 0.5em;
    align-items: center;
    height: 3.1em;
    padding: 0 0.7em;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    transition:
      border-color 200ms,
      box-shadow 200ms;
  }

  .plate > :global(svg) {
    flex: none;
    width: 1.6em;
    overflow: visible;
  }

  .right {
    flex-direction: row-reverse;
    text-align: right;
  }

  .lit {
    border-color: var(--accent);
    box-shadow: 0 0 1rem -0.125rem color-mix(in srgb, var(--accent) var(--glow), transparent);
  }

  .who {
    display: grid;
    line-height: 1.2;
  }

  .note,
  .round {
    color: var(--dim);
    font-size: max(0.75rem, 0.78em);
  }

  .tally {
    display: grid;
    gap: 0.25rem;
    place-content: center;
    justify-items: center;
    font-size: clamp(14px, 3.2vmin, 28px);
  }

  .round {
    font-size: clamp(0.75rem, 1.4vmin, 0.8125rem);
    max-width: max(16vw, 4.25rem);
    line-height: 1;
    text-align: center;
  }
</style>
