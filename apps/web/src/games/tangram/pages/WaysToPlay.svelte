<!-- @component The ways to play one figure: alone, with or without its outline, or against somebody. -->
<script lang="ts">
  import { withPicked } from '@crosscade/client/tangram';
  import type { Figure } from '@crosscade/core/games/tangram';
  import { getArcade } from '../../../platform/arcade.ts';
  import { takeFocus } from '../../../platform/focus.ts';
  import { links } from '../../../platform/routes.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import { playFromGallery } from '../from-gallery.ts';
  import { outlineField, termsAlone } from './terms.ts';

  const { figure }: { figure: Figure } = $props();
  const arcade = getArcade();
  let outline = $state(true);
  const terms = $derived(withPicked(termsAlone(outline), [figure]));
</script>

<Fields fields={[outlineField(outline)]} onpick={(picked) => (outline = picked)} />
<div class="buttons">
  <button class="button primary" onclick={() => playFromGallery(arcade, terms)} {@attach takeFocus}>Play</button>
  <button class="button" onclick={() => arcade.router.go(links.setup('tangram'), terms)}>Race…</button>
</div>
