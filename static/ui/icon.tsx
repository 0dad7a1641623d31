// The game's icons, drawn as strokes on a 24-unit square.
import type { JSX } from "preact";

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const ICON_PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c2 0 3-1 4-3M21 7h-4c-2 0-3 1-4 3M18 4l3 3-3 3M18 14l3 3-3 3",
  bomb: `${circle(10.5, 14, 7)}M15.5 9L18 6.5M20 2.5v1.5M22 6.5h-1M7.5 14a3 3 0 0 1 3-3`,
  time: `${circle(12, 13.5, 7.5)}M9.5 2.5h5M12 10.5v6M9 13.5h6`,
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  hand: "M9 13V5a1.5 1.5 0 0 1 3 0v5l6 1.5c1 3 0 7-2 9.5h-6l-5-6c1-2 3-1 4 0z",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${circle(12, 12, 2.5)}`,
  numbers: "M10 4L8 20M16 4l-2 16M4.5 9h16M3.5 15h16",
  picture: `M4 4h16v16H4zM4 17l5-5 4 4 2-2 5 5${circle(15.5, 8.5, 1)}`,
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  leaf: "M5 19C3 9 10 4 20 4c0 10-4 17-13 14M4 21c2-5 5-8 10-11",
  people: `${circle(9, 8, 3.5)}M2.5 20c0-7 13-7 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 15c2 1 3 2.5 3 5`,
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 4 2 5 4 5M17 6h3.5c0 4-2 5-4 5M12 14v6M8 20h8",
  star: "M12 3l2.8 5.7 6.2.9-4.5 4.4 1.1 6.2-5.6-2.9-5.6 2.9 1.1-6.2L3 9.6l6.2-.9z",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  help: `${circle(12, 12, 9.5)}M9 9.5a3 3 0 1 1 4 2.8c-1 .5-1 1-1 1.7M12 17.3v.1`,
  info: `${circle(12, 12, 9.5)}M12 11v6M12 7.5v.1`,
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${circle(15, 7, 3)}${circle(9, 17, 3)}`,
  globe: `${circle(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  share: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  cards: "M3 8h11v13H3zM9 5V3h12v14h-4M6 17.5l2.5-6 2.5 6M7 15.5h3",
  flip:
    "M2.5 6h8v13h-8zM13.5 6h8v13h-8zM6.5 10.5l1.5 2-1.5 2-1.5-2zM16 11.2a1.5 1.5 0 1 1 2.2 1.3c-.5.3-.7.5-.7 1M17.5 16v.1",
  sums: "M7 4v6M4 7h6M14 7h6M4.5 14.5l5 5M9.5 14.5l-5 5M14 15h6M14 19h6",
  speaker: "M4 10v4h3l5 4V6l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  send: "M4 5l17 7-17 7 3-7zM7 12h6",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  gamepad:
    "M7 7h10c5 0 7 12 2.5 12-2 0-3-3-4.5-3H9c-1.5 0-2.5 3-4.5 3C0 19 2 7 7 7zM6 11.5h3M7.5 10v3M15 12.5v.1M17.5 10.5v.1",
  keyboard: "M2 6h20v12H2zM6 10v.1M10 10v.1M14 10v.1M18 10v.1M8 14.5h8",
  power: "M12 3v9M7 6.5a8 8 0 1 0 10 0",
  offline: "M2 9c6-5 14-5 20 0M6 13c4-3 8-3 12 0M12 18v.1M4 3l16 18",
  bolt: "M13 2L5 14h6l-1 8 9-13h-6z",
  freeze: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 4l3 2.5L15 4M9 20l3-2.5 3 2.5",
  mirror: "M12 3v18M8 7v10H2zM16 7v10h6z",
  eraser: "M9 20l-5.5-5.5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h9",
  heart: "M12 20.5C1 13 1.5 4.5 7.5 4.5c2 0 3.5 1.2 4.5 3 1-1.8 2.5-3 4.5-3 6 0 6.5 8.5-4.5 16z",
  net: "M2.5 6h19c0 18-19 18-19 0M8.5 6c0 6 1 11 3.5 13.5 2.5-2.5 3.5-7.5 3.5-13.5M4 12.5h16",
  fog: "M3 7h13M7 12h14M3 17h15",
  ice: "M12 2.5l8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10",
  pairs: "M3 13h7.5v8H3zM13.5 13H21v8h-7.5zM12 2v7M8.5 6L12 9.5 15.5 6",
  shield: "M12 3l8 3v6c0 5-4 8-8 9.5-4-1.5-8-4.5-8-9.5V6z",
  gift: "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C5 8 7 0 12 8c5-8 7 0 0 0",
};
export type IconName = keyof typeof ICON_PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}
