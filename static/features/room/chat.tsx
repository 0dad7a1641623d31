// Chat: the open panel, and for a phone in play a ticker with a composer that takes the toolbar's place.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type ChatMessage, PHRASES } from "../../../game/room/state.ts";
import { readChat } from "../../../game/core/text.ts";
import { nameOf } from "../../core/format.ts";
import { playerColour } from "../../ui/canvas/paint.ts";
import { useIsBefore } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/notices.tsx";
import { TextForm } from "../../ui/text_form.tsx";
import type { InRoom } from "./session/presence.ts";
import { t } from "../../core/language.ts";

const TICKER_TIME = 8000;

/** A marked player has no chat. */
export function Chat({ presence }: InRoom): JSX.Element | null {
  if (presence.me.needs) return null;
  return (
    <div class="chat card">
      <ChatLog presence={presence} />
      <Composer presence={presence} />
    </div>
  );
}

export function ChatLog({ presence }: InRoom): JSX.Element {
  const { chat, settings } = presence.room;
  const log = useRef<HTMLDivElement>(null);
  // Not a layout effect: in a dialog the log has no height until that has opened.
  useEffect(() => void (log.current!.scrollTop = log.current!.scrollHeight), [chat]);
  return (
    <div class="chat-log" role="log" aria-label={t.messages} tabIndex={0} ref={log}>
      {chat.map((message) => <Said key={keyOf(message)} message={message} />)}
      {chat.length === 0 && settings.chat && <p class="muted">{t.chatEmpty}</p>}
    </div>
  );
}

/** The latest message while it is new, a line at a time; otherwise whatever the screen has to say. */
export function Ticker(
  { presence, idle, spoken }: InRoom & { idle?: JSX.Element | string; spoken?: boolean },
): JSX.Element {
  const { chat } = presence.room;
  const message: ChatMessage | undefined = presence.me.needs ? undefined : chat[chat.length - 1];
  const isNew = useIsBefore(() => presence.session.now(), message && message.at + TICKER_TIME);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => pageThrough(box.current!), [isNew && message && keyOf(message)]);
  return (
    <div class="caption ticker" role={spoken ? "log" : undefined} aria-hidden={!spoken} ref={box}>
      {isNew && message ? <Said key={keyOf(message)} message={message} /> : <span>{idle}</span>}
    </div>
  );
}

/** Shows each line of the box in turn. Returns the function that stops it. */
function pageThrough(box: HTMLElement): (() => void) | undefined {
  box.scrollTop = 0;
  const lines = Math.round(box.scrollHeight / box.clientHeight);
  if (!(lines > 1)) return;
  let line = 0;
  const timer = setInterval(() => box.scrollTop = ++line * box.scrollHeight / lines, TICKER_TIME / lines);
  return () => clearInterval(timer);
}

export function Composer({ presence, onSent }: InRoom & { onSent?(): void }): JSX.Element {
  const { session, room } = presence;
  const allowed = room.settings.chat;
  const box = useRef<HTMLDivElement>(null);
  // The box is made anew when a match starts or ends. Without the keyboard, a player's next letters would use items.
  useLayoutEffect(() => {
    const input = box.current!.querySelector("input")!;
    if (session.wasTyping) input.focus({ preventScroll: true });
    session.wasTyping = false;
    return () => {
      session.wasTyping = document.activeElement === input && !matchMedia("(pointer: coarse)").matches;
    };
  }, []);

  function send(): void {
    const read = readChat(session.draft.value);
    if ("refused" in read) return read.refused === "empty-text" ? undefined : toast(t.refusals[read.refused]);
    session.draft.value = "";
    session.do({ do: "say", text: read.text });
    onSent?.();
  }

  return (
    <div class="composer" ref={box}>
      {allowed && (
        <div class="phrases" role="group" aria-label={t.quickPhrases}>
          {PHRASES.map((phrase) => (
            <button
              key={phrase}
              type="button"
              onClick={() => (session.do({ do: "phrase", phrase }), onSent?.())}
            >
              {t.phrases[phrase]}
            </button>
          ))}
        </div>
      )}
      <TextForm
        label={t.chat}
        placeholder={allowed ? t.saySomething : t.refusals["chat-off"]}
        value={session.draft.value}
        disabled={!allowed}
        onInput={(text) => session.draft.value = text}
        onSubmit={send}
      >
        <button type="submit" class="icon-button" aria-label={t.send} disabled={!allowed}>
          <Icon name="send" />
        </button>
      </TextForm>
    </div>
  );
}

function Said({ message }: { message: ChatMessage }): JSX.Element {
  return (
    <p class="chat-message" style={{ "--player": playerColour(message.from.colour) }}>
      <b>
        <bdi>{nameOf(message.from)}</bdi>
      </b>{" "}
      <bdi>{"text" in message ? message.text : t.phrases[message.phrase]}</bdi>
    </p>
  );
}

function keyOf(message: ChatMessage): string {
  return `${message.from.id}/${message.at}/${"text" in message ? message.text : message.phrase}`;
}
