<script lang="ts">
  import type { Terms } from '@crosscade/client';
  import { against, defaultChoices } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import { startLocalMatch } from '../../../platform/local-tables.ts';
  import { links } from '../../../platform/routes.ts';
  import Page from '../../../widgets/Page.svelte';
  import FigurePicker from './FigurePicker.svelte';

  const arcade = getArcade();
  const alone = against(defaultChoices('tangram'), 'alone');
  // The default terms of a game are that game's.
  let terms = $state.raw(alone.terms as Terms<'tangram'>);
  const { chosen, count } = $derived(terms.options);
</script>

<Page title="Gallery" game="tangram" wide>
  <FigurePicker {terms} onchange={(picked) => (terms = picked)}>
    <button
      class="button primary"
      disabled={chosen.length === 0}
      onclick={() => startLocalMatch(arcade, { ...alone, terms })}
    >
      {count === 1 ? 'Play' : `Play all ${count}`}
    </button>
    <button
      class="button"
      disabled={chosen.length === 0}
      onclick={() => arcade.router.go(links.setup('tangram'), terms)}
    >
      Race…
    </button>
  </FigurePicker>
</Page>
