// A line at the foot of the screen about what has just happened, perhaps with Undo.

import { Refusal } from "../work/files";
import { observable } from "./observable";

const notice = observable<{ text: string; undo?: () => void } | undefined>(undefined);

const SHOWN_MS = 20_000;
let timer: number;

export function notify(text: string, undo?: () => void) {
  notice.set({ text, undo });
  clearInterval(timer);
  timer = setInterval(() => document.querySelector("#notice :hover, #notice :focus") || dismiss(), SHOWN_MS);
}

function dismiss() {
  clearInterval(timer);
  notice.set(undefined);
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(event.reason.message);
});

export function Notice() {
  const shown = notice.use();
  const undo = async () => {
    shown?.undo?.();
    notify("Undone.");
  };
  return (
    <div id="notice" role="status">
      {shown && (
        <p>
          <span>{shown.text}</span>
          {shown.undo && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={dismiss}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
