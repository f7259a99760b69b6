<!-- @component Asks for the figure's name, keeps it, and then offers what can be done with it. -->
<script lang="ts">
  import type { FigureEditor, OwnFigure } from '@crosscade/client/tangram';
  import { untrack } from 'svelte';
  import { takeFocus } from '../../../platform/focus.ts';
  import Dialog from '../../../widgets/Dialog.svelte';
  import ShareFigure from './ShareFigure.svelte';
  import WaysToPlay from './WaysToPlay.svelte';

  const { editor, onclose }: { editor: FigureEditor; onclose: () => void } = $props();
  const id = $props.id();
  const offered = untrack(() => editor.current.name);
  let name = $state(offered);
  let refusal = $state<string | null>(null);
  let saved = $state.raw<OwnFigure | null>(untrack(() => editor.current.kept));
  let sharing = $state(false);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const kept = await editor.save(name);
    [saved, refusal] = kept.ok ? [kept.value, null] : [null, kept.reason];
  }

  function startAnother(): void {
    editor.clear();
    onclose();
  }
</script>

{#if saved && sharing}
  <ShareFigure figure={saved} onclose={() => (sharing = false)} />
{:else if saved}
  <Dialog title="Saved" {onclose}>
    <p>"<bdi>{saved.name}</bdi>" is in the gallery, under Mine.</p>
    <WaysToPlay figure={saved} />
    <div class="buttons">
      <button class="button" onclick={() => (sharing = true)}>Share</button>
      <button class="button" onclick={() => (saved = null)}>Rename</button>
      <button class="button" onclick={startAnother}>Start another</button>
      <button class="button" onclick={onclose}>Close</button>
    </div>
  </Dialog>
{:else}
  <Dialog title="Name your figure" {onclose}>
    <form class="stack" onsubmit={save}>
      <input
        class="text-field"
        aria-label="Name"
        aria-describedby={id}
        autocomplete="off"
        bind:value={name}
        {@attach takeFocus}
      />
      <p {id} class={refusal ? 'problem' : 'dim'} aria-live="polite">
        {refusal ?? (offered ? 'Under another name, it is kept beside the old one.' : 'It stays on this device.')}
      </p>
      <div class="buttons">
        <button class="button primary">Save</button>
        <button class="button" type="button" onclick={onclose}>Cancel</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
