<!-- @component What the host settles for the whole room. -->
<script lang="ts">
  import { applying, hostControls } from '@crosscade/client';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionButtons from '../ActionButtons.svelte';
  import ActionStatus from '../ActionStatus.svelte';

  const { presence }: { presence: Presence } = $props();
  const runner = new ActionRunner();
  const controls = $derived(hostControls(presence.client));
  const fields = $derived(
    controls
      .filter(({ setting }) => setting)
      .map(({ label, about, actions }) => ({
        label,
        about,
        options: actions.map((action) => ({ label: action.label, chosen: !action.applies, result: action })),
      })),
  );
</script>

<section class="panel stack" aria-labelledby="rules">
  <h2 id="rules" class="caption">House rules</h2>
  <!-- A refused choice must not stay checked. -->
  {#key runner.refusal}<Fields {fields} onpick={(action) => runner.start(action)} />{/key}
  {#each controls.filter(({ setting, actions }) => !setting && applying(actions).length > 0) as control (control.id)}
    <div class="labelled">
      <span class="caption">{control.label}</span>
      <p role="status">{control.status}</p>
      <div class="buttons"><ActionButtons {runner} actions={control.actions} /></div>
    </div>
  {/each}
  <ActionStatus {runner} />
</section>

<style>
  .labelled {
    row-gap: 0.375rem;
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  .buttons {
    grid-column: 2;
    font-size: 0.875rem;
  }
</style>
