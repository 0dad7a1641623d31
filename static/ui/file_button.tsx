// A button that opens the device's picker of files.
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

type Props = {
  icon?: IconName;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  /** Given at least one. */
  onFiles(files: File[]): void;
  children: ComponentChildren;
};

export function FileButton({ icon, onFiles, children, ...input }: Props): JSX.Element {
  return (
    <label class="button jade file-button">
      {icon && <Icon name={icon} />}
      <span>{children}</span>
      <input
        class="overlaid"
        type="file"
        {...input}
        onChange={({ currentTarget }) => {
          if (currentTarget.files!.length > 0) onFiles([...currentTarget.files!]);
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
