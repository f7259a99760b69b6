<!-- @component Spins above the board, and lands on the name of whoever won the toss. -->
<script lang="ts">
  interface Props {
    side: 'left' | 'right';
    winner: string;
    tossing: boolean;
    onland: () => void;
  }

  const { side, winner, tossing, onland }: Props = $props();
</script>

<svg
  class={{ tossing }}
  viewBox="-12 -12 24 24"
  style:left={side === 'left' ? '0.25rem' : 'calc(100% - 0.25rem)'}
  onanimationend={onland}
  role="img"
  aria-label="Coin toss: {winner}"
>
  <circle r="11" fill="#ffd75f" stroke="#8a5a00" stroke-width="1.5" />
  <circle r="8" fill="#ffc233" stroke="#c78a0a" />
  <path d="M0-6l1.8 3.8 4 .5-3 2.8.8 4.1L0 3.2l-3.6 2 .8-4.1-3-2.8 4-.5z" fill="#8a5a00" />
</svg>

<style>
  svg {
    position: absolute;
    top: 0.2rem;
    z-index: 2;
    width: 1.25rem;
    translate: -50% -50%;
    pointer-events: none;
  }

  .tossing {
    animation: toss 1.4s ease-in-out;
  }

  @keyframes toss {
    from {
      top: 16rem;
      left: 50%;
      transform: scale(2.5) rotateX(0);
    }

    30% {
      top: 4rem;
    }

    60%,
    72% {
      top: 9rem;
      left: 50%;
      transform: scale(4) rotateX(1440deg);
    }

    to {
      transform: scale(1) rotateX(1440deg);
    }
  }
</style>
