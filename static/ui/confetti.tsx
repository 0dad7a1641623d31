// One shower of confetti over its parent. It takes no taps.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wipe } from "./canvas/paint.ts";
import { Sparks } from "./canvas/sparks.ts";
import { Stage } from "./canvas/stage.ts";

export function Confetti(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const parent = element.current!;
    const sparks = new Sparks();
    sparks.confetti(parent.clientWidth, parent.clientHeight, performance.now() + 250);
    const stage = new Stage(parent, {
      resize() {},
      draw(context, now) {
        wipe(context);
        return sparks.draw(context, now, () => {});
      },
    });
    return () => stage.dispose();
  }, []);
  return <div class="confetti" ref={element} />;
}
