<script lang="ts">
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import Page from '../../../widgets/Page.svelte';
  import { pageQuery, playFromGallery } from '../from-gallery.ts';
  import FigurePicker from './FigurePicker.svelte';
  import { outlineField, termsAlone } from './terms.ts';

  const arcade = getArcade();
  const query = pageQuery();
  let terms = $state.raw(termsAlone(!query.has('no-outline')));
  const { chosen, count, outline } = $derived(terms.options);
</script>

<Page title="Gallery" game="tangram" wide>
  <Fields
    fields={[outlineField(outline)]}
    onpick={(picked) => (terms = { ...terms, options: { ...terms.options, outline: picked } })}
  />
  <FigurePicker {terms} first={query.get('show')} manages onchange={(picked) => (terms = picked)}>
    <button class="button primary" disabled={chosen.length === 0} onclick={() => playFromGallery(arcade, terms)}>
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
