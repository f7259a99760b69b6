<script lang="ts">
  import type { ActionRunner } from './action-runner.svelte.ts';
  import ActionDialog from './ActionDialog.svelte';

  const { runner }: { runner: ActionRunner } = $props();
</script>

{#if runner.sent !== null}<p role="status">Sending… {Math.round(runner.sent * 100)}%</p>{/if}
{#if runner.refusal}<p class="problem" role="alert">{runner.refusal}</p>{/if}
{#if runner.asking}
  {#key runner.asking}<ActionDialog {runner} action={runner.asking} />{/key}
{/if}
