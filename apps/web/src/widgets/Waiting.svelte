<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p><span class="lamps" aria-hidden="true"><i></i><i></i><i></i></span>{text}</p>

<style>
  p {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .lamps {
    display: flex;
    gap: 4px;
  }

  i {
    width: 8px;
    height: 8px;
    background: var(--accent);
    animation: chase 1.2s steps(1) infinite;
  }

  i:nth-child(2) {
    animation-delay: 0.4s;
  }

  i:nth-child(3) {
    animation-delay: 0.8s;
  }

  @keyframes chase {
    33% {
      opacity: 0.25;
    }

    to {
      opacity: 0.25;
    }
  }
</style>
