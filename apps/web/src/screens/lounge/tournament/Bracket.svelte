<script lang="ts">
  import type { TournamentTable } from '@crosscade/client';
  import Fixture from './Fixture.svelte';

  const { rounds, linkTo }: { rounds: TournamentTable['bracket']; linkTo?: (match: string) => string } = $props();
</script>

<!-- It scrolls, which a keyboard can do only with the focus on it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="bracket" role="group" aria-label="The rounds" tabindex="0">
  {#each rounds as { title, fixtures } (title)}
    <div class="round">
      <h3 class="caption">{title}</h3>
      <ol>
        {#each fixtures as view (view.fixture.id)}<li><div><Fixture {view} {linkTo} /></div></li>{/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .bracket {
    --gap: 0.6em;
    position: relative;
    display: grid;
    grid-auto-columns: minmax(8.5em, 1fr);
    grid-auto-flow: column;
    gap: calc(2 * var(--gap));
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .round {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  h3 {
    font-size: max(0.75rem, 0.6em);
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding-block: 0.25em;
  }

  /* The lines that lead two fixtures into the next. */
  .round:not(:last-child) li::after,
  .round:not(:first-child) li::before {
    content: '';
    position: absolute;
    top: 50%;
    width: var(--gap);
    border: solid var(--edge);
    border-width: 2px 0 0;
  }

  .round:not(:first-child) li::before {
    right: 100%;
  }

  .round:not(:last-child) li::after {
    left: 100%;
    height: 50%;
    border-right-width: 2px;
  }

  .round:not(:last-child) li:nth-child(even)::after {
    top: 0;
    border-width: 0 2px 2px 0;
  }
</style>
