<script lang="ts">
  import type { LoungeClient } from '@crosscade/core/client';
  import { codeIn, parseAddress } from '@crosscade/core/client';
  import type { Result } from '@crosscade/core/kernel';
  import { refuse } from '@crosscade/core/kernel';
  import Prompt from '../Prompt.svelte';

  const NO_CODE = 'That link has no invite code in it: paste the whole invite link, with the part after its #.';

  const { client, onclose }: { client: LoungeClient; onclose: () => void } = $props();

  /** A code alone would pass for a host's name, but never has an address's punctuation. */
  const isBareAddress = (typed: string): boolean =>
    /[.:/]/.test(typed) && !typed.includes('#') && parseAddress(typed).ok;

  async function send(typed: string): Promise<Result<unknown>> {
    if (isBareAddress(typed)) return refuse(NO_CODE);
    const code = codeIn(typed);
    return code.ok ? client.accept(code.value) : code;
  }
</script>

<Prompt title="Join with a code" label="Invite code" action="Join" {send} {onclose} />
