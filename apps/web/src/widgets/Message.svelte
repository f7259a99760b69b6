<!-- @component A dead end, with a way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Link } from '../platform/routes.ts';
  import { links } from '../platform/routes.ts';

  const { text, next, children }: { text: string; next?: Link; children?: Snippet } = $props();
</script>

<div class="panel stack">
  <svg viewBox="0 0 16 14" aria-hidden="true">
    <path d="M1 0h14v1h1v10h-1v1h-5v1h2v1H4v-1h2v-1H1v-1H0V1h1zM2 2v8h12V2z" fill-rule="evenodd" />
    <path d="M5 3.5h1v2H5zm5 0h1v2h-1zM6 6.5h4v1H6zm-1 1h1v1H5zm5 0h1v1h-1z" />
  </svg>
  <p role="alert">{text}</p>
  <div class="buttons">
    {@render children?.()}
    {#if next}<a class="button primary" href={next.href}>{next.label}</a>{/if}
    <a class={['button', { primary: !next && !children }]} href={links.menu}>Back to the menu</a>
  </div>
</div>

<style>
  svg {
    width: 64px;
    margin: 0.5rem auto;
    fill: var(--accent);
  }

  p {
    font-size: 1.125rem;
    text-align: center;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
</style>
