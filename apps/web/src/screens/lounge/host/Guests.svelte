<!-- @component The players as the host sees them, and what the host can do about each. -->
<script lang="ts">
  import { removalOf } from '@crosscade/core/client';
  import type { Result } from '@crosscade/core/kernel';
  import type { Order, Person } from '@crosscade/core/protocol';
  import Question from '../../../games/cabinet/Question.svelte';
  import type { Presence } from '../../../platform/lounge-visit.svelte.ts';
  import Prompt from '../Prompt.svelte';
  import Roll from '../Roll.svelte';

  const { presence }: { presence: Presence } = $props();
  const { client, lobby } = $derived(presence);
  let renaming = $state.raw<Person | null>(null);
  let removing = $state.raw<Person | null>(null);
  let refusal = $state<string | null>(null);
  let changes = $state(0);

  async function send(order: Order): Promise<Result<void>> {
    const answer = await client.order(order);
    changes++;
    return answer;
  }

  async function give(order: Order): Promise<void> {
    const answer = await send(order);
    refusal = answer.ok ? null : answer.reason;
  }

  function answerRemoval(yes: boolean): void {
    if (yes && removing) void give({ act: 'remove', player: removing.id });
    removing = null;
  }
</script>

<section class="panel stack" aria-labelledby="guests">
  <h2 id="guests" class="caption">Who is here · {lobby.total}</h2>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
  <Roll {presence} {changes} detailed>
    {#snippet actions(person)}
      {const muting = $derived(person.muted ? 'Unmute' : 'Mute')}
      {#if !person.host}
        <button class="button" aria-label="Rename {person.name}" onclick={() => (renaming = person)}>Rename</button>
        <button
          class="button"
          aria-label="{muting} {person.name}"
          onclick={() => give({ act: 'mute', player: person.id, muted: !person.muted })}
        >
          {muting}
        </button>
        <button class="button" aria-label="Remove {person.name}" onclick={() => (removing = person)}>Remove</button>
      {/if}
    {/snippet}
  </Roll>
  {#if lobby.house.removed > 0}
    <button class="button" onclick={() => give({ act: 'readmit' })}>Readmit the {lobby.house.removed} removed</button>
  {/if}
</section>

{#if renaming}
  {const player = $derived(renaming.id)}
  <Prompt
    title="Rename {renaming.name}"
    label="New name"
    action="Rename"
    initial={renaming.name}
    send={(name) => send({ act: 'rename', player, name })}
    onclose={() => (renaming = null)}
  />
{:else if removing}
  {const removal = $derived(removalOf(removing.name))}
  <Question text="{removal.question} {removal.consequence}" onanswer={answerRemoval} />
{/if}
