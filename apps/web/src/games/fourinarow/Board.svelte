<script lang="ts">
  import type { Scene } from '@crosscade/client';
  import type { FourInARowIntent, FourInARowUi } from '@crosscade/client/fourinarow';
  import { describeColumn } from '@crosscade/client/fourinarow';
  import type { Column } from '@crosscade/core/games/fourinarow';
  import { COLUMNS, sideOf } from '@crosscade/core/games/fourinarow';
  import Rack from './Rack.svelte';

  interface Props {
    scene: Scene<'fourinarow', FourInARowUi>;
    intend: (intent: FourInARowIntent) => void;
  }

  const { scene, intend }: Props = $props();
  const { view, seat, ending } = $derived(scene.snapshot);
  const { cursor } = $derived(scene.ui);
  const hand = $derived(
    seat === null || ending ? null : { side: sideOf(view, seat), column: cursor, ready: scene.myMove },
  );

  function point(column: Column): void {
    if (column !== cursor) intend({ type: 'point', column });
  }

  /** Enter presses the column that has the focus, so that goes wherever the mouse takes the disc. */
  function follow({ pointerType, currentTarget }: PointerEvent & { currentTarget: HTMLElement }, column: Column): void {
    if (pointerType !== 'mouse' || !hand) return;
    point(column);
    if (document.activeElement?.matches('[data-cell]')) currentTarget.focus({ preventScroll: true });
  }
</script>

<div class="board" role="group" aria-label="Board">
  <Rack moves={view.moves} {hand} tossed={scene.toss !== null} />
  <div class="columns">
    {#each COLUMNS as column (column)}
      <button
        data-cell
        data-cursor={column === cursor ? '' : undefined}
        tabindex={column === cursor ? 0 : -1}
        aria-label={describeColumn(view.moves, column)}
        aria-disabled={!scene.myMove}
        onfocus={() => point(column)}
        onpointermove={(event) => follow(event, column)}
        onclick={() => intend({ type: 'drop', column })}
      ></button>
    {/each}
  </div>
</div>

<style>
  .board {
    position: relative;
    width: min(100%, var(--room) * 720 / 752, 40rem);
    margin: 0 auto 0.625rem;
  }

  .columns {
    position: absolute;
    inset: 0 calc(100% / 72);
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  button {
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  [aria-disabled='true'] {
    cursor: default;
  }
</style>
