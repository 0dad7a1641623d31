// The party's picture, shown so that it can be saved on any phone.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Series } from "../../../../../game/series/series.ts";
import { language, t } from "../../../../core/language.ts";
import { canReadCanvas } from "../../../../ui/canvas/picture_file.ts";
import { IS_IOS, IS_WECHAT } from "../../../../ui/device.ts";
import { useLoaded } from "../../../../ui/hooks.ts";
import { Icon } from "../../../../ui/icon.tsx";
import { describeChampions } from "../champions.ts";
import { fileNameOf } from "../file_name.ts";
import { paintPoster } from "./poster.ts";

/**
 * WeChat downloads nothing, and an iPhone's download misses its Photos. Both save an image that is pressed and
 * held, WeChat only if the bytes are in its address.
 */
export function Keepsake({ series, at }: { series: Series; at?: number }): JSX.Element {
  const [date] = useState(() => at ?? Date.now());
  const url = useLoaded(() => paintPoster(series, date), [series.id, language.value]);
  if (url === undefined) return <p role="status">{t.loading}</p>;
  if (!canReadCanvas()) return <p class="problem" role="alert">{t.keepsakeBlocked}</p>;
  return (
    <div class="keepsake stack">
      {IS_IOS || IS_WECHAT
        ? <p class="note">{t.keepsakeHold}</p>
        : (
          <a class="button primary" href={url} download={`${fileNameOf(series, date)}.jpg`}>
            <Icon name="download" /> {t.keepsakeDownload}
          </a>
        )}
      <img src={url} alt={`${t.keepsakeTitle}: ${describeChampions(series)}`} />
    </div>
  );
}
