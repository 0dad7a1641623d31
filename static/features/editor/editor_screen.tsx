// The layout editor: the field and its brushes, the verdict on the drawing, and what can be done with it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LinkSetup } from "../../../game/link/levels.ts";
import { explainLayout } from "../../../game/link/special/refusal.ts";
import type { Setup } from "../../../game/puzzles.ts";
import { type Tool, Toolbar } from "../../board/toolbar.tsx";
import { playSound } from "../../core/audio/mod.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { go, goBack, rename } from "../../core/navigation/history.ts";
import { formatRoute } from "../../core/navigation/routes.ts";
import { GravityIcon, gravityName } from "../../puzzles/link/gravity_icon.tsx";
import { describeFault } from "../../puzzles/special/cannot_deal.tsx";
import { ruleOf } from "../../puzzles/special/specials.ts";
import { IconButton } from "../../ui/button.tsx";
import { useResource, useWindowEvent } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { isPortrait } from "../../ui/media.ts";
import { toast } from "../../ui/notices.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { Checker, type Verdict } from "./checker.ts";
import { draft, isDraftStored, isKept, redo, replaceDraft, undo, undoSteps } from "./draft.ts";
import { BLANK, countTiles, drawingOf, setupOf } from "./drawing.ts";
import { Field } from "./field.tsx";
import { type Brush, brushName, Palette } from "./palette.tsx";
import { KeepSheet, LayoutsSheet, RulesSheet } from "./sheets.tsx";
import { t } from "../../core/language.ts";

/** As the player sees them. */
const MIRRORS = ["off", "sideways", "upwards", "both"] as const;

// These outlast the screen, so that all is as it was after a try.
const brush = signal<Brush>("tile");
const mirrorIndex = signal(0);

/** `opening` is a layout from a link, which takes the place of the drawing. */
export function LayoutEditor({ opening }: { opening?: Setup }): JSX.Element {
  const drawing = draft();
  const { cells, gravity } = drawing;
  const [sheet, setSheet] = useState<"rules" | "keep" | "layouts" | "share" | null>(null);
  /** The drawing when the brush was picked. Until that changes, the brush is explained. */
  const [explainedAt, setExplainedAt] = useState<string | null>(null);
  const checker = useResource(() => new Checker());
  useLayoutEffect(() => checker?.check({ cells, gravity }), [checker, cells, gravity]);
  useLayoutEffect(() => void (opening?.puzzle === "link" && open(opening)), []);
  useUndoKeys();

  const verdict = checker?.verdict.value ?? null;
  const isCurrent = verdict?.cells === cells && verdict.gravity === gravity;
  const isBlank = cells === BLANK.cells;
  const turned = isPortrait();
  const setup: LinkSetup & { layout: string } = { ...setupOf(drawing), view: turned ? "turned" : "plain" };
  const mirror = MIRRORS[mirrorIndex.value];
  const [sideways, upwards] = [
    mirror === "sideways" || mirror === "both",
    mirror === "upwards" || mirror === "both",
  ];
  const { past, future } = undoSteps();
  const close = (): void => setSheet(null);

  function nextMirror(): void {
    mirrorIndex.value = (mirrorIndex.value + 1) % MIRRORS.length;
    setExplainedAt(null);
  }
  useKeys({ m: nextMirror, g: () => setSheet("rules") });

  const ifDealt = (action: () => void) => (): void => {
    const fault = isCurrent ? verdict.fault : explainLayout(setup.layout, gravity);
    if (!fault) return action();
    playSound("blocked");
    toast(`${t.cannotDeal} · ${describeFault(fault)}`);
  };
  const room: Tool = {
    icon: "people",
    label: t.inRoom,
    key: "r",
    run: ifDealt(() => go({ to: "room", id: null, setup })),
  };
  const tools: Tool[] = [
    {
      icon: isKept(drawing) ? "check" : "download",
      label: t.keepTool,
      key: "k",
      run: () => setSheet("keep"),
    },
    { icon: "share", label: t.share, key: "s", run: ifDealt(() => setSheet("share")) },
    ...IS_COPY ? [] : [room],
    {
      icon: "play",
      label: t.tryLayout,
      key: "t",
      run: ifDealt(() => go({ to: "deal", setup, mode: "trial" })),
    },
  ];

  return (
    <main data-phase="menu" class="play layout-editor">
      <div class="bar">
        <IconButton icon="back" label={t.back} onClick={goBack} />
        <h1>{drawing.name ? `${t.editorTitle} · ${drawing.name}` : t.editorTitle}</h1>
        <IconButton icon="undo" label={t.undo} disabled={past.length === 0} onClick={undo} />
        <IconButton icon="redo" label={t.redo} disabled={future.length === 0} onClick={redo} />
        <button
          type="button"
          class={`setting mirror-${mirror}`}
          title={`${t.mirrorTool} (M)`}
          onClick={nextMirror}
        >
          <Icon name="mirror" />
          <span>
            {t.mirrorTool} <small>{t.mirrorWays[mirror]}</small>
          </span>
        </button>
        <button
          type="button"
          class="setting"
          title={`${t.layoutRules} (G)`}
          onClick={() => setSheet("rules")}
        >
          {gravity === "none" ? <Icon name="settings" /> : <GravityIcon gravity={gravity} turned={turned} />}
          <span>
            {t.layoutRules}{" "}
            <small>{gravity === "none" ? t.gravityAndKinds : gravityName({ gravity, turned })}</small>
          </span>
        </button>
      </div>
      <div class="table">
        <div class="easel">
          <Field
            brush={brush.value}
            mirror={turned ? { rows: sideways, cols: upwards } : { cols: sideways, rows: upwards }}
            turned={turned}
            blamed={verdict?.fault?.cells ?? []}
          />
        </div>
        <Palette brush={brush.value} onPick={(picked) => (brush.value = picked, setExplainedAt(cells))} />
      </div>
      <Status verdict={isBlank ? null : verdict} explained={explainedAt === cells ? brush.value : null} />
      <Toolbar
        tools={[
          { icon: "file", label: t.layoutsTool, key: "l", run: () => setSheet("layouts") },
          ...tools.map((tool) => ({ ...tool, disabled: isBlank })),
        ]}
      />
      {sheet === "rules" && <RulesSheet onClose={close} />}
      {sheet === "keep" && <KeepSheet onClose={close} />}
      {sheet === "layouts" && <LayoutsSheet onClose={close} />}
      {sheet === "share" && (
        <ShareDialog title={t.shareLayout} hash={formatRoute({ to: "deal", setup })} onClose={close} />
      )}
    </main>
  );
}

/** The address loses the layout, so that a reload doesn't open it again over newer work. */
function open(setup: LinkSetup): void {
  rename({ to: "editor" });
  const opened = drawingOf(setup);
  if (opened) replaceDraft({ ...opened, name: "" });
  else toast(t.notForEditor);
}

function useUndoKeys(): void {
  useKeys({ z: undo, y: redo });
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || document.querySelector("dialog")) {
      return;
    }
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}

function Status({ verdict, explained }: { verdict: Verdict | null; explained: Brush | null }): JSX.Element {
  const tiles = verdict ? countTiles(verdict.cells) : 0;
  const [look, text] = explained && explained !== "tile" && explained !== "empty"
    ? ["", `${brushName(explained)} · ${ruleOf(explained)}`]
    : !verdict || verdict.cells === BLANK.cells
    ? ["", t.startDrawing]
    : verdict.fault
    ? [
      "faulty",
      verdict.fault.cause === "odd" ? t.oddTiles(tiles) : describeFault(verdict.fault),
    ]
    : ["sound", t.canBeDealt(tiles / 2)];
  return (
    <p class={`caption ${look}`} role="status">
      {look && <Icon name={look === "sound" ? "check" : "info"} />}
      <span>{text} {!isDraftStored() && t.draftNotStored}</span>
    </p>
  );
}
