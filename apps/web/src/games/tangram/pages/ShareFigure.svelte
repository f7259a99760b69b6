<script lang="ts">
  import type { OwnFigure } from '@crosscade/client/tangram';
  import { figureLink } from '@crosscade/client/tangram';
  import { getArcade } from '../../../platform/arcade.ts';
  import CopyLink from '../../../widgets/CopyLink.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { exportFigures } from './export-figures.ts';

  const { figure, onclose }: { figure: OwnFigure; onclose: () => void } = $props();
  // A lounge knows the address by which others reach it, where this page may be on localhost.
  const address = getArcade().lounge?.presence?.lobby.url ?? location.origin + location.pathname;
</script>

<Dialog title="Share your figure" {onclose}>
  <CopyLink
    link={figureLink(address, figure)}
    label="Link to the figure"
    about="The whole figure is in the link. Whoever opens it sees only the silhouette."
  />
  <div class="buttons">
    <button class="button" onclick={() => exportFigures([figure])}><Icon name="download" /> Export</button>
    <button class="button" onclick={onclose}>Close</button>
  </div>
</Dialog>
