<!-- @component A dead end, with a way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { links } from '../platform/routes.ts';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="panel stack">
  <svg viewBox="0 0 14 14" aria-hidden="true">
    <path
      d="M4 0h6v1h2v1h1v2h1v10h-2v-2h-2v2H8v-2H6v2H4v-2H2v2H0V4h1V2h1V1h2zM3 4v3h2V4zm6 0v3h2V4zM5 9v1h4V9z"
      fill-rule="evenodd"
    />
  </svg>
  <p role="alert">{text}</p>
  <div class="buttons">
    {@render children?.()}
    <a class={['button', { primary: !children }]} href={links.menu}>Back to the menu</a>
  </div>
</div>

<style>
  svg {
    width: 56px;
    margin: 0.5rem auto;
    fill: var(--accent);
  }

  p {
    font-size: 1.125rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
