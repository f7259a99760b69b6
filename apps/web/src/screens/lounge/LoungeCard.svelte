<!-- @component The menu's way into the lounge. -->
<script lang="ts">
  import { yourMoveLabel } from '@crosscade/client';
  import { getArcade } from '../../platform/arcade.ts';
  import { takeFocus } from '../../platform/focus.ts';
  import { links } from '../../platform/routes.ts';
  import type { TabSession } from '../../platform/tab-session.svelte.ts';
  import NameForm from '../../widgets/NameForm.svelte';
  import PixelText from '../../widgets/PixelText.svelte';

  const { lounge, focused }: { lounge: TabSession; focused: boolean } = $props();
  const { router } = getArcade();
  const lobby = $derived(lounge.presence?.lobby);
</script>

<section class="panel" aria-label="Lounge">
  <div class="words">
    <h2><PixelText text="Lounge" /></h2>
    <p class="dim">
      {#if lobby}You are here as <strong><bdi>{lobby.me.name}</bdi></strong>.{:else}Challenge whoever is here.{/if}
    </p>
  </div>
  {#if lobby}
    <a class="button primary" href={lobby.table ? links.table : links.lobby} {@attach focused && takeFocus}>
      {lobby.table ? 'Back to your match' : (yourMoveLabel(lobby) ?? 'Go to the lounge')}
    </a>
  {:else}
    <NameForm {lounge} {focused} action="Enter" onentered={() => router.go(links.lobby)} />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    align-content: space-between;
    padding: clamp(0.5rem, 1.2vw, 0.875rem) 0.875rem clamp(0.625rem, 1.2vw, 0.875rem);
    border-color: var(--accent);
  }

  .words {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  h2 {
    flex: none;
    color: var(--accent);
    font-size: clamp(14px, 3vw, 21px);
  }

  strong {
    color: var(--ink);
  }
</style>
