<script lang="ts">
  import type { GameId } from '@crosscade/core/games';
  import type { Snippet } from 'svelte';
  import { getArcade } from '../platform/arcade.ts';
  import type { Link } from '../platform/routes.ts';
  import TabTitle from './TabTitle.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    title: string | null;
    /** Whose colour the page takes. */
    game?: GameId;
    /** `widest` has room for all the games in a row. */
    wide?: boolean | 'widest';
    back?: Link;
    children: Snippet;
  }

  const { title, game, wide = false, back, children }: Props = $props();
  const { preferences } = getArcade();

  /** A new screen starts a screen reader at its heading, unless one of its controls takes the focus after this. */
  function arrive(page: HTMLElement): void {
    scrollTo(0, 0);
    page.querySelector('h1')?.focus();
  }
</script>

<TabTitle {title} />

<div class="page" style:--accent={game && preferences.accentOf(game)} {@attach arrive}>
  <TopBar {title} {back} />
  <main class={['stack', { wide, widest: wide === 'widest' }]}>{@render children()}</main>
</div>

<style>
  .page {
    min-height: var(--screen);
  }

  main {
    gap: clamp(0.875rem, 2.8dvh, 1.75rem);
    max-width: 38rem;
    margin: 0 auto;
    padding: clamp(0rem, 12dvh - 5rem, 3rem) 0.75rem 1.5rem;
  }

  .wide {
    max-width: 54rem;
  }

  .widest {
    gap: clamp(0.5rem, 6dvh - 1.75rem, 1.75rem);
    max-width: 72rem;
  }
</style>
