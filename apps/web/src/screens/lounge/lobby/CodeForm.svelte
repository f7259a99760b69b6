<script lang="ts">
  import type { LoungeClient } from '@crosscade/core/client';
  import { parseAddress } from '@crosscade/core/client';
  import Prompt from '../Prompt.svelte';

  const { client, onclose }: { client: LoungeClient; onclose: () => void } = $props();

  /** A whole link may be pasted in place of its code. */
  function codeIn(typed: string): string {
    const address = parseAddress(typed);
    return (address.ok && address.value.code) || typed;
  }
</script>

<Prompt
  title="Join with a code"
  label="Invite code"
  action="Join"
  send={(typed) => client.accept(codeIn(typed))}
  {onclose}
/>
