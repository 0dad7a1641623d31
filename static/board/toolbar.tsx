// The row of items and aids under the player's thumb. Each has a key.
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Item } from "../../game/core/terms.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { HasShortcuts, useKeys } from "../ui/keys.ts";
import { t } from "../core/language.ts";

export type Tool = {
  icon: IconName;
  label: string;
  key: string;
  count?: number;
  pressed?: boolean;
  disabled?: boolean;
  run(): void;
};

const ITEM_KEYS: Record<Item, string> = { hint: "h", shuffle: "s", bomb: "b", time: "t" };

export function itemTool(item: Item, run: () => void): Tool {
  return { icon: item, label: t.items[item], key: ITEM_KEYS[item], run };
}

/** Its children come before the tools. */
export function Toolbar({ tools, children }: { tools: Tool[]; children?: ComponentChildren }): JSX.Element {
  useKeys(Object.fromEntries(tools.map(({ key, disabled, run }) => [key, disabled ? undefined : run])));
  const hasKeys = useContext(HasShortcuts);
  return (
    <div class="toolbar">
      {children}
      {tools.map(({ icon, label, key, count, pressed, disabled, run }) => (
        <button
          key={key}
          type="button"
          class={count === 0 ? "tool spent" : "tool"}
          title={hasKeys ? `${label} (${key.toUpperCase()})` : label}
          aria-keyshortcuts={hasKeys ? key : undefined}
          aria-pressed={pressed}
          data-key={key}
          disabled={disabled}
          onClick={run}
        >
          <Icon name={icon} />
          <span class="tool-label">{label}</span>
          {count !== undefined && <span class="tool-count" key={count}>{` ${count}`}</span>}
        </button>
      ))}
    </div>
  );
}

export function disabledIf(disabled: boolean, tools: Tool[]): Tool[] {
  return disabled ? tools.map((tool) => ({ ...tool, disabled })) : tools;
}
