// The landscape behind the menus.
import type { JSX } from "preact";
import { Animal } from "./avatar.tsx";

const STRAY_TILES = [1, 2, 3, 4, 5, 6, 7, 8];

export function Backdrop(): JSX.Element {
  return (
    <div class="backdrop" aria-hidden="true">
      <svg viewBox="0 0 1600 420" preserveAspectRatio="xMidYMax slice">
        <circle class="sun" cx="1290" cy="130" r="84" />
        <path
          class="far"
          d="M0 420V230q60-20 100-110t90 0 90 90 100-50 110 30 150 90 200-20 170 10 130-110 110 10 110 40 110-120 130 60v270z"
        />
        <path class="middle" d="M0 420V300q120-90 250-20t280 30 300 10 290-40 250 10 230-50v180z" />
        <path class="near" d="M0 420v-60q200-50 420-5t420 10 400-20 360-5v80z" />
      </svg>
      {STRAY_TILES.map((index) => <Animal key={index} index={index} />)}
    </div>
  );
}
