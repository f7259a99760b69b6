<!-- @component Asks for one line, and stays until the lounge has taken it. -->
<script lang="ts">
  import type { Result } from '@crosscade/core/kernel';
  import { untrack } from 'svelte';
  import { takeFocus } from '../../platform/focus.ts';
  import { onReconnect } from '../../platform/reconnecting.svelte.ts';
  import Dialog from '../../widgets/Dialog.svelte';

  interface Props {
    title: string;
    label: string;
    action: string;
    initial?: string;
    about?: string;
    send: (typed: string) => Promise<Result<unknown>>;
    onclose: () => void;
  }

  const { title, label, action, initial = '', about, send, onclose }: Props = $props();
  const id = $props.id();
  let typed = $state(untrack(() => initial));
  let refusal = $state<string | null>(null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const answer = await send(typed);
    if (answer.ok) onclose();
    else refusal = answer.reason;
  }

  onReconnect(() => (refusal = null));
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={submit}>
    <div>
      <label class="caption" for={id}>{label}</label>
      <input
        {id}
        class="text-field"
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        bind:value={typed}
        onfocus={({ currentTarget }) => currentTarget.select()}
        {@attach takeFocus}
      />
    </div>
    {#if about}<p class="dim">{about}</p>{/if}
    {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
    <div class="buttons">
      <button class="button primary">{action}</button>
      <button class="button" type="button" onclick={onclose}>Cancel</button>
    </div>
  </form>
</Dialog>
