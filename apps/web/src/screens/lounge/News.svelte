<!-- @component The state of the connection, or else the lounge's last notice. The door has a panel of its own. -->
<script lang="ts">
  import type { Lobby } from '@crosscade/client';
  import { doorNotice, RECONNECTING } from '@crosscade/client';
  import Waiting from '../../widgets/Waiting.svelte';

  const { lobby }: { lobby: Lobby } = $props();
</script>

{#if lobby.connection === 'reconnecting'}
  <div class="panel" role="status"><Waiting text={RECONNECTING} /></div>
{:else if lobby.notice && lobby.notice !== doorNotice(lobby.door)}
  <p class="panel">{lobby.notice}</p>
{/if}
{#if lobby.nameNotice}<p class="panel" role="status">{lobby.nameNotice}</p>{/if}

<style>
  .panel {
    padding-block: 0.75rem;
    border-color: var(--accent);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
