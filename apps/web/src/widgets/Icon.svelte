<script lang="ts" module>
  const STROKES = {
    back: 'M15 5l-7 7 7 7',
    forward: 'M9 5l7 7-7 7',
    sound: 'M3 9.5v5h4l5 4.5V5L7 9.5zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
    muted: 'M3 9.5v5h4l5 4.5V5L7 9.5zM16.5 9.5l5 5m0-5l-5 5',
    sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
    moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
    guide: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4v.1',
    bell: 'M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 4h4',
    link: 'M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
    terminal: 'M3 4h18v16H3zM7 9l3 3-3 3m6 0h4',
    browser: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
    bot: 'M4 8h16v12H4zM12 8V4M9 13v2m6-2v2',
    turnLeft: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
    turnRight: 'M20 4v5h-5M19.5 9a8 8 0 1 0 0 6',
    flip: 'M12 3v18M8 7v10H2zM16 7v10h6z',
    tray: 'M12 3v11M8 10l4 4 4-4M3 15v5h18v-5',
    undo: 'M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
    pause: 'M8 5v14M16 5v14',
    play: 'M7 4l13 8-13 8z',
    wind: 'M2 9h10a3 3 0 1 0-3-3M2 13h17a3 3 0 1 0-3-3M2 17h11a2.5 2.5 0 1 1-2.5 2.5',
    bang: 'M12 2l2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-2 5-2-3-6 6 3z',
    blackout: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM4 3l16 18',
    tick: 'M5 13l5 5 9-11',
    pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
    gallery: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
    trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8',
    file: 'M5 3h9l5 5v13H5zM14 3v5h5',
    chart: 'M4 3v17h17M9 16v-4m5 4V9m5 7V5',
    sliders: 'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4v6M9.5 14v6',
    door: 'M13 4H5v16h8M10 12h11m-4-4l4 4-4 4',
    download: 'M12 3v12M7 10l5 5 5-5M5 20h14',
    chat: 'M3 4h18v12H11l-5 4v-4H3z',
    eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zm10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
    phone: 'M7 2h10v20H7zm4 16h2',
    bolt: 'M13 2L4 14h7l-1 8 10-12h-7z',
    code: 'M4 9h17M3 15h17M10 3L8 21M16 3l-2 18',
    away: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3 3',
  } as const;

  export type IconName = keyof typeof STROKES;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={STROKES[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.375rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
