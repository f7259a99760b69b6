<script lang="ts">
  import { FigureEditor, readFigureLink } from '@crosscade/client/tangram';
  import { onDestroy } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { clock } from '../../../platform/clock.ts';
  import Page from '../../../widgets/Page.svelte';
  import { galleryLink } from '../from-gallery.ts';
  import EditorBench from './EditorBench.svelte';

  const { documents, router } = getArcade();
  // The gallery hands on a figure to change as its link. A reload must not put it over the changes.
  const handed = typeof router.historyState === 'string' ? readFigureLink(router.historyState) : null;
  if (handed) router.replace(location.hash);
  const opening = FigureEditor.open(documents, clock, handed?.ok ? handed.value : undefined);

  onDestroy(() => void opening.then((editor) => editor.close()));
</script>

<Page title="Editor" game="tangram" back={{ href: galleryLink('mine'), label: 'My figures' }} wide>
  {#await opening then editor}<EditorBench {editor} />{/await}
</Page>
