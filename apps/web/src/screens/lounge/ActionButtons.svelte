<!-- @component A button for each action that applies. The rare ones share one. -->
<script lang="ts">
  import type { LobbyAction } from '@crosscade/client';
  import { applying } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import { ok } from '@crosscade/core/kernel';
  import type { ActionRunner } from './action-runner.svelte.ts';

  interface Props {
    runner: ActionRunner;
    actions: readonly LobbyAction[];
    /** Whom they are about. */
    subject?: string;
    /** The first stands out. */
    primary?: boolean;
  }

  const { runner, actions, subject, primary = false }: Props = $props();

  const shown = $derived.by((): LobbyAction[] => {
    const all = applying(actions);
    const [rare, common] = [all.filter(({ rare }) => rare), all.filter(({ rare }) => !rare)];
    const choices = (): Promise<Result<LobbyAction[]>> => Promise.resolve(ok(rare));
    const more = {
      id: 'more',
      label: 'More',
      applies: true,
      asks: 'choice',
      title: subject ?? 'More',
      none: '',
      choices,
    } as const;
    return rare.length > 0 ? [...common, more] : common;
  });
</script>

<!-- By place, so that the focus stays on a button whose action has turned into its opposite. -->
{#each shown as action, place (place)}
  <button
    class={['button', { primary: primary && place === 0 }]}
    aria-label={subject && `${action.label} ${subject}`}
    onclick={() => runner.start(action)}
  >
    {action.label}
  </button>
{/each}
