<script lang="ts">
  import type { Snippet } from 'svelte';
  import { noteDialog } from '../platform/covering.ts';

  interface Props {
    title: string;
    /** Called for Escape. The owner closes the dialog by no longer showing it. */
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
  }

  const { title, onclose, wide = false, children }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  }
</script>

<dialog class={['panel', { wide }]} aria-labelledby={id} {onclose} {@attach showModal} {@attach noteDialog}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 1.5rem);
    max-width: none;
    max-height: calc(100dvh - 1.5rem);
    margin: auto;
    border-color: var(--accent);
    color: var(--ink);
    animation: rise 160ms ease-out;
  }

  .wide {
    width: min(54rem, 100vw - 1.5rem);
  }

  dialog::backdrop {
    background: #05060fb8;
  }

  h2 {
    font-size: 1.25rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
