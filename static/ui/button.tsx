// Buttons.
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

type Props = {
  /** `primary` is the one main action of a screen. */
  look?: "primary" | "jade" | "plain" | "quiet";
  icon?: IconName;
  /** A second, smaller line. */
  detail?: string;
  disabled?: boolean;
  submit?: boolean;
  onClick?(): void;
  children: ComponentChildren;
};

export function Button(
  { look = "plain", icon, detail, disabled, submit, onClick, children }: Props,
): JSX.Element {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button ${look}`}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{children}{detail && <small>{` ${detail}`}</small>}</span>
    </button>
  );
}

type IconProps = { icon: IconName; label: string; disabled?: boolean; onClick(): void };

export function IconButton({ icon, label, disabled, onClick }: IconProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
