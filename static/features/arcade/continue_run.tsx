// The start screen's button that leads back into an unfinished arcade run.
import type { JSX } from "preact";
import type { OpenRun } from "../../../game/arcade/values.ts";
import { t } from "../../core/language.ts";
import { go } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";

export function ContinueRun({ run: { score, lives } }: { run: OpenRun }): JSX.Element {
  return (
    <Button
      icon={lives > 0 ? "heart" : "trophy"}
      detail={`${t.arcadeTitle} · ${t.score} ${score}`}
      onClick={() => go({ to: "arcade" }, "return")}
    >
      {lives > 0 ? t.continueGame : t.saveRecord}
    </Button>
  );
}
