<script lang="ts">
  import { getArcade } from '../platform/arcade.ts';
  import { copyFrom } from '../platform/copy.ts';
  import { takeFocus } from '../platform/focus.ts';

  const { link, label, about }: { link: string; label: string; about: string } = $props();
  const { announcer } = getArcade();
  let field: HTMLInputElement;
  let outcome = $state<string | null>(null);

  function copy(): void {
    outcome = copyFrom(field) ? 'Copied.' : 'The link is selected, ready for you to copy.';
    announcer.say(outcome);
  }
</script>

<div>
  <input class="text-field" readonly aria-label={label} value={link} bind:this={field} />
  <button class="button primary" onclick={copy} {@attach takeFocus}>Copy link</button>
  <p class="dim">{outcome ?? about}</p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  input {
    flex: 9 1 20rem;
    font-size: 0.8125rem;
  }

  button {
    flex: 1;
  }

  p {
    width: 100%;
    font-size: 0.875rem;
  }
</style>
