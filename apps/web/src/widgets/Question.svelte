<script lang="ts">
  import { takeFocus } from '../platform/focus.ts';
  import Dialog from './Dialog.svelte';

  const { text, onanswer }: { text: string; onanswer: (yes: boolean) => void } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || !/^[yn]$/i.test(event.key)) return;
    event.preventDefault();
    onanswer(event.key.toLowerCase() === 'y');
  }
</script>

<svelte:window {onkeydown} />

<Dialog title={text} onclose={() => onanswer(false)}>
  <div class="buttons">
    <button class="button" aria-keyshortcuts="Y" onclick={() => onanswer(true)}>
      Yes <kbd class="for-keyboards" aria-hidden="true">Y</kbd>
    </button>
    <button class="button primary" aria-keyshortcuts="N" onclick={() => onanswer(false)} {@attach takeFocus}>
      No <kbd class="for-keyboards" aria-hidden="true">N</kbd>
    </button>
  </div>
</Dialog>
