// The marks under a member's name that say "you" and "owner".
import type { JSX } from "preact";
import { Icon } from "../../../ui/icon.tsx";
import type { InRoom } from "../session/presence.ts";
import { t } from "../../../core/language.ts";

export function MemberMarks({ presence: { room, me }, id }: InRoom & { id: string }): JSX.Element {
  return (
    <>
      {id === me.id && <span class="tag">{t.you}</span>}{" "}
      {id === room.owner && (
        <span role="img" aria-label={t.owner} title={t.owner}>
          <Icon name="crown" />
        </span>
      )}
    </>
  );
}
