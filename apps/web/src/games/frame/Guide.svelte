<script lang="ts">
  import type { GuideSection } from '@crosscade/client';
  import { takeFocus } from '../../platform/focus.ts';
  import Dialog from '../../widgets/Dialog.svelte';
  import GuideText from '../../widgets/GuideText.svelte';

  interface Props {
    sections: readonly GuideSection[];
    /** A link, where the game can be left for it. */
    tutorial: string | null;
    onclose: () => void;
  }

  const { sections, tutorial, onclose }: Props = $props();
</script>

<Dialog title="Guide" {onclose}>
  <GuideText {sections} heading="h3" />
  <div class="buttons pinned">
    <button class="button primary" onclick={onclose} {@attach takeFocus}>Back to the game</button>
    {#if tutorial}<a class="button" href={tutorial}>Tutorial</a>{/if}
  </div>
</Dialog>
