<script lang="ts">
  import type { Scene } from '@crosscade/client';
  import type { BattleshipIntent, BattleshipUi } from '@crosscade/client/battleship';
  import { chartOf, draftProblems, notationAt } from '@crosscade/client/battleship';
  import type { Cell } from '@crosscade/core/games/battleship';
  import { cellName } from '@crosscade/core/games/battleship';
  import type { Seat } from '@crosscade/core/kernel';
  import { getArcade } from '../../platform/arcade.ts';
  import { shipDragging } from './dragging.ts';
  import Sea from './Sea.svelte';
  import ShipTag from './ShipTag.svelte';

  interface Props {
    scene: Scene<'battleship', BattleshipUi>;
    seat: Seat;
    intend: (intent: BattleshipIntent) => void;
  }

  const { scene, seat, intend }: Props = $props();
  const { announcer } = getArcade();
  const { draft, selected, grip } = $derived(scene.ui);
  const { firstRow } = $derived(scene.settings);
  const places = $derived(draft.map(({ at, direction }) => `${cellName(at, notationAt(scene))} ${direction}`));
  const inHand = $derived(`${draft[selected]?.name}, ${places[selected]}`);
  const size = $derived(notationAt(scene).size);
  const dragging = $derived(shipDragging((intent) => intend(intent), size));

  $effect(() => {
    if (!grip) announcer.say(inHand);
  });

  /** A screen reader presses a cell with a click alone, and no pointer to drag with. */
  function press(cell: Cell, { detail }: MouseEvent): void {
    if (detail > 0) return;
    intend({ type: 'grab', cell });
    intend({ type: 'drop' });
  }
</script>

<div class="placement" data-two-part>
  <div class={['grid', { many: draft.length > 5 }]}>
    <Sea
      chart={chartOf(scene.snapshot.view, seat, draft)}
      label="Your fleet"
      mode="placing"
      cursor={draft[selected]?.at}
      problems={draftProblems(scene.ui, scene)}
      onpress={press}
      {firstRow}
      {selected}
      {dragging}
    />
  </div>
  <div class="dock">
    <div class="ships" role="group" aria-label="Ships">
      {#each draft as ship, index (ship.name)}
        <button
          aria-label="{ship.name}, {places[index]}"
          aria-pressed={index === selected}
          onclick={() => intend({ type: 'select', ship: index })}
        >
          <ShipTag {ship} />
          <span class="words"><strong>{ship.name}</strong> <span class="dim">{places[index]}</span></span>
        </button>
      {/each}
    </div>
    <p class="dim">Drag a ship to move it. Tap it again to turn it.</p>
  </div>
</div>

<style>
  .placement {
    display: grid;
    grid-template-columns: min(100%, var(--room));
    gap: 0.625rem 2rem;
    justify-content: center;
  }

  /* Where a phone has no height to spare, the grid gives way to the ships and the buttons under it. */
  @media (orientation: portrait) {
    .grid {
      width: clamp(14rem, var(--screen) - 18.5rem, 100%);
      margin-inline: auto;
    }

    /* Their ships take a second row. */
    .many {
      width: clamp(14rem, var(--screen) - 21rem, 100%);
    }
  }

  .dock {
    display: grid;
    gap: 0.375rem;
    align-content: center;
  }

  .ships {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    justify-content: center;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.25rem;
    padding: 0 0.25rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    font-size: clamp(0.75rem, 4vw, 0.9375rem);
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--panel);
  }

  .words {
    display: none;
    font-size: 0.8125rem;
    line-height: 1.25;
    text-align: right;
  }

  strong {
    font-size: 0.9375rem;
    text-transform: capitalize;
  }

  p {
    font-size: 0.8125rem;
    text-align: center;
  }

  /* On a phone on its side, the ships lie beside the grid, under the status and the buttons. */
  @media (max-height: 30rem) and (orientation: landscape) {
    .placement {
      grid-template-columns: var(--room) minmax(0, 1fr);
      column-gap: 1rem;
    }

    .dock {
      align-content: end;
    }
  }

  @media (min-height: 30.01rem) {
    @container waters (min-width: 40rem) {
      .placement {
        grid-template-columns: minmax(0, min(var(--room) + 3rem, 38rem)) 19rem;
      }

      .dock {
        gap: 1rem;
      }

      .ships {
        display: grid;
        justify-content: stretch;
      }

      button {
        min-height: 3.5rem;
        padding: 0 0.75rem;
        font-size: 1.875rem;
      }

      .words {
        display: grid;
      }
    }
  }
</style>
