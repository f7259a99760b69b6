<!-- @component Shows a long list a page at a time. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    items: readonly T[];
    size: number;
    /** What the items are, in the plural. */
    what: string;
    /** Another list starts at its first page. Give this for one that is read afresh and yet stays the same list. */
    identity?: string;
    children: Snippet<[readonly T[]]>;
  }

  const { items, size, what, identity, children }: Props = $props();
  const list = $derived(identity ?? items);
  let turned = $state.raw<{ readonly list: unknown; readonly to: number } | null>(null);
  const pages = $derived(Math.ceil(items.length / size));
  const first = $derived((turned && turned.list === list && turned.to < pages ? turned.to : 0) * size);

  function turn(by: 1 | -1): void {
    turned = { list, to: (first / size + by + pages) % pages };
  }
</script>

{#if pages > 1}
  <div>
    <button class="button" type="button" aria-label="Previous {what}" onclick={() => turn(-1)}>
      <Icon name="back" />
    </button>
    <p class="dim" aria-live="polite">{first + 1}–{Math.min(items.length, first + size)} of {items.length}</p>
    <button class="button" type="button" aria-label="Next {what}" onclick={() => turn(1)}>
      <Icon name="forward" />
    </button>
  </div>
{/if}
{@render children(items.slice(first, first + size))}

<style>
  div {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
  }

  .button {
    padding: 0 0.625rem;
  }
</style>
