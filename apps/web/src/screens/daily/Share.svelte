<script lang="ts">
  import { getArcade } from '../../platform/arcade.ts';
  import { copyFrom } from '../../platform/copy.ts';

  const { text }: { text: string } = $props();
  const { announcer } = getArcade();
  let field: HTMLTextAreaElement;
  let outcome = $state<string | null>(null);

  function copy(): void {
    outcome = copyFrom(field) ? 'Copied.' : 'The result is selected, ready for you to copy.';
    announcer.say(outcome);
  }
</script>

<div class="stack">
  <textarea
    class="text-field"
    readonly
    aria-label="Your result"
    rows={text.split('\n').length}
    value={text}
    bind:this={field}></textarea>
  <button class="button primary" onclick={copy}>Copy result</button>
  <p class="dim">{outcome ?? 'It gives nothing away.'}</p>
</div>

<style>
  div {
    gap: 0.5rem;
    font-size: 0.875rem;
  }

  textarea {
    padding-block: 0.5rem;
    resize: none;
  }
</style>
