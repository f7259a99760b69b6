<!-- @component The row of the setup form in which a friend at this device gives their name. -->
<script lang="ts">
  import { ABOUT_FRIEND } from '@crosscade/client';

  let { typed = $bindable() }: { typed: string } = $props();
  const id = $props.id();
</script>

<div class="labelled">
  <label class="caption" for={id}>Friend</label>
  <input
    {id}
    class="text-field"
    autocomplete="off"
    spellcheck="false"
    placeholder="Their name"
    title={ABOUT_FRIEND}
    bind:value={typed}
  />
</div>
