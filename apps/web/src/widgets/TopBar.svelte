<script lang="ts">
  import { challengesToMe } from '@crosscade/client';
  import type { Snippet } from 'svelte';
  import { getArcade } from '../platform/arcade.ts';
  import type { Link } from '../platform/routes.ts';
  import { links } from '../platform/routes.ts';
  import Icon from './Icon.svelte';
  import PixelText from './PixelText.svelte';

  interface Props {
    /** Null on the menu, which has the wordmark instead and nowhere to go back to. */
    title: string | null;
    subtitle?: string;
    onguide?: () => void;
    /** Where the arrow leads, when that is not the menu. */
    back?: Link;
    tools?: Snippet;
  }

  const { title, subtitle, onguide, back = { href: links.menu, label: 'Menu' }, tools }: Props = $props();
  const arcade = getArcade();
  const { preferences } = arcade;
  const { lounge } = $derived(arcade);
  const { sound } = $derived(preferences.settings);
  const challenged = $derived(lounge?.presence && challengesToMe(lounge.presence.lobby).length > 0);
</script>

<header>
  {#if title !== null}
    <a class="tool" href={back.href} aria-label={back.label} title={back.label}><Icon name="back" /></a>
    <div class="titles">
      <h1 tabindex="-1"><PixelText text={title} /></h1>
      {#if subtitle}<p class="dim">{subtitle}</p>{/if}
    </div>
  {/if}
  <div class="tools">
    {#if challenged}
      <a class="tool ringing" href={links.lobby} aria-label="You are challenged" title="You are challenged">
        <Icon name="bell" />
      </a>
    {/if}
    {@render tools?.()}
    {#if onguide}
      <button class="tool" aria-label="Guide" title="Guide (?)" onclick={onguide}><Icon name="guide" /></button>
    {/if}
    <button
      class="tool"
      aria-label="Mute"
      title={sound ? 'Mute' : 'Unmute'}
      aria-pressed={!sound}
      onclick={() => preferences.change({ sound: !sound })}
    >
      <Icon name={sound ? 'sound' : 'muted'} />
    </button>
    <button
      class="tool"
      aria-label="Light theme"
      title="Light or dark"
      aria-pressed={preferences.theme === 'light'}
      onclick={() => preferences.switchTheme()}
    >
      <Icon name={preferences.theme === 'light' ? 'sun' : 'moon'} />
    </button>
  </div>
</header>

<style>
  header {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    min-height: clamp(2.875rem, 7.5dvh, 4.5rem);
    padding: 0 clamp(0.125rem, 2vw - 0.375rem, 1rem);
  }

  .titles {
    display: grid;
    gap: 0.2rem;
    min-width: 0;
    padding-block: 0.375rem;
  }

  h1 {
    color: var(--accent);
    font-size: clamp(14px, 2.4vmin, 21px);
  }

  p {
    max-height: 2.2em;
    overflow: hidden;
    font-size: clamp(0.75rem, 1.6vmin, 0.875rem);
    line-height: 1.1;
  }

  .tools {
    display: flex;
    margin-left: auto;
  }

  .ringing {
    color: var(--amber);
    animation: ring 120ms 12 alternate;
  }

  @keyframes ring {
    to {
      rotate: 18deg;
    }
  }
</style>
