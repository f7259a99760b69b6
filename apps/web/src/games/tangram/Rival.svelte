<!-- @component The rival's board as it is being built, or only how far they have come, and their weapons. -->
<script lang="ts">
  import type { Scene } from '@crosscade/client';
  import { titleOf } from '@crosscade/client';
  import { arsenalOf, progressOf, rivalTabletop, warningFor } from '@crosscade/client/tangram';
  import type { Racer } from '@crosscade/core/games/tangram';
  import { PIECES } from '@crosscade/core/games/tangram';
  import type { Millis, Seat } from '@crosscade/core/kernel';
  import { untrack } from 'svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Felt from './Felt.svelte';
  import Inset from './Inset.svelte';
  import Piece from './Piece.svelte';
  import { phaseOf } from './round.svelte.ts';

  const { scene, seat, racer, at }: { scene: Scene<'tangram', unknown>; seat: Seat; racer: Racer; at: Millis } =
    $props();
  const { snapshot } = $derived(scene);
  const { count } = $derived(snapshot.view);
  const phase = $derived(phaseOf(snapshot));
  // It follows the snapshot alone, so that the player's own drag does not work it out again.
  const stage = $derived({ ...untrack(() => scene), snapshot });
  const tabletop = $derived(rivalTabletop(stage, at));
</script>

<Inset label="Rival's board" title={titleOf(snapshot, seat)}>
  {#if tabletop}
    <Felt {tabletop} {racer} {at} {phase}>
      <g aria-hidden="true">
        {#each tabletop.pieces as drawn (drawn.piece)}<Piece {drawn} glides />{/each}
      </g>
    </Felt>
  {:else}
    <div class="unseen">
      <div class="pips">
        {#each PIECES as piece (piece)}<i class={{ lit: piece < racer.settled }}></i>{/each}
      </div>
      <p class={racer.attack ? 'problem' : 'dim'}>{warningFor(racer, at) ?? 'Board hidden'}</p>
    </div>
  {/if}
  {#snippet footer()}
    <div class="footer">
      <p class="spoken-only">{progressOf(racer, count)}</p>
      <p class="dim" aria-hidden="true">
        {#if count > 1}<b>{Math.min(count, racer.solved.length + 1)}/{count}</b> ·{/if}
        {racer.settled}/{PIECES.length} <span class="roomy">pieces</span>
      </p>
      <div class="arsenal">
        {#each arsenalOf(snapshot.view, seat) as { weapon, name, state } (weapon)}
          <span class={state} role="img" aria-label="{name}, {state}" title="{name}, {state}">
            <Icon name={weapon} />
          </span>
        {/each}
      </div>
    </div>
  {/snippet}
</Inset>

<style>
  .unseen {
    display: grid;
    gap: 0.75em;
    place-content: center;
    height: 100%;
    text-align: center;
  }

  .pips,
  .arsenal,
  .footer {
    display: flex;
    gap: 0.25em;
    align-items: center;
  }

  i {
    width: 1.15em;
    height: 1.8em;
    border: 2px solid var(--dim);
    border-radius: 3px;
  }

  .lit {
    border-color: var(--accent);
    background: var(--accent);
  }

  .footer {
    justify-content: space-between;
    white-space: nowrap;
  }

  b {
    color: var(--ink);
  }

  .arsenal span {
    padding: 0.15em;
    border-radius: 0.35em;
    color: var(--dim);
  }

  .arsenal :global(svg) {
    width: 1.25em;
  }

  .arsenal .ready {
    background: var(--bad);
    color: var(--on-accent);
  }

  .used {
    background: linear-gradient(-45deg, transparent 45%, var(--ink) 0 55%, transparent 0);
    opacity: 0.45;
  }

  @media (max-width: 46rem), (max-height: 30rem) {
    .roomy {
      display: none;
    }
  }
</style>
