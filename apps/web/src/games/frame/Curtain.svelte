<script lang="ts">
  import PixelText from '../../widgets/PixelText.svelte';
</script>

<div class="curtain"><p><PixelText text="No peeking" /></p></div>

<style>
  .curtain {
    display: grid;
    place-items: center;
    height: 100%;
    padding: 0.5rem;
    border-bottom: 5px solid #ffc233;
    border-radius: 6px;
    background:
      linear-gradient(#0008, transparent 35%),
      repeating-linear-gradient(90deg, #560b22 0, #a3173d 4.5%, #7a1030 8%, #560b22 10%);
    animation: drop 260ms ease-out;
  }

  p {
    max-width: 100%;
    padding: 0.7em;
    border: 2px solid #ffc233;
    border-radius: 6px;
    background: #23040e;
    color: #ffd75f;
    font-size: clamp(14px, 2.4vmin, 21px);
  }

  @keyframes drop {
    from {
      clip-path: inset(0 0 100%);
    }

    to {
      clip-path: inset(0);
    }
  }
</style>
