<script lang="ts">
  import type { LoungeClient } from '@crosscade/client';
  import { codeIn } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import Prompt from '../Prompt.svelte';

  const { client, onclose }: { client: LoungeClient; onclose: () => void } = $props();

  async function send(typed: string): Promise<Result<unknown>> {
    const code = codeIn(typed);
    return code.ok ? client.accept(code.value) : code;
  }
</script>

<Prompt title="Join with a code" label="Invite code" action="Join" {send} {onclose} />
