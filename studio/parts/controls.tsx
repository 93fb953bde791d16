// The controls that several screens share.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

type Children = { children: ComponentChildren };

export function Field({ label, hint, children }: Children & { label: string; hint?: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

/** For a player's name, which cannot be blank. */
export function NameField({ label, value, onChange }: Omit<Choosing, "options">) {
  return (
    <Field label={label}>
      <input
        required
        pattern=".*\S.*"
        maxLength={100}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Tick({ checked, onChange, children }: Children & { checked: boolean; onChange(on: boolean): void }) {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

interface Choosing {
  label: string;
  options: [value: string, words: string][];
  value: string;
  onChange(value: string): void;
}

export function Select({ label, options, value, onChange }: Choosing) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map(([key, words]) => (
        <option key={key} value={key}>
          {words}
        </option>
      ))}
    </select>
  );
}

/** Radio buttons that look like a row of tabs or of keys. */
export function Switch({ label, options, value, onChange, look }: Choosing & { look: "tabs" | "keys" }) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} class={look}>
      {options.map(([key, words]) => (
        <label key={key}>
          <input type="radio" name={name} value={key} checked={key === value} onChange={() => onChange(key)} />
          <span>{words}</span>
        </label>
      ))}
    </div>
  );
}

interface Taking extends Children {
  onFiles(files: File[]): unknown;
  accept?: string;
}

export function FileButton({ onFiles, accept, children, isFolder }: Taking & { isFolder?: boolean }) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) onFiles(files);
  };
  return (
    <label class="button">
      <input
        type="file"
        class="unseen"
        multiple
        accept={accept}
        onChange={take}
        {...(isFolder && { webkitdirectory: true })}
      />
      {children}
    </label>
  );
}

/** Takes files that are dropped anywhere on it. A FileButton inside does the same by keyboard. */
export function DropZone({ onFiles, children, class: look = "drop" }: Taking & { class?: string }) {
  const [isOver, setOver] = useState(false);
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: see above
    <div class={`${look}${isOver ? " is-over" : ""}`} onDragOver={follow} onDragLeave={follow} onDrop={follow}>
      {children}
    </div>
  );
}

export function Dialog({
  title,
  onClose,
  children,
  isWide,
}: Children & { title: string; onClose(): void; isWide?: boolean }) {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    // Closing it, and not just taking it away, gives the focus back.
    return () => opened?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose} class={isWide ? "wide" : ""}>
      <form method="dialog">
        <h2 id={id}>{title}</h2>
        <button type="submit" aria-label="Close">
          ×
        </button>
      </form>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

export function Masthead({ kicker, title, children }: Partial<Children> & { kicker: string; title: string }) {
  useLayoutEffect(() => {
    document.title = `${title} · skirmishpress studio`;
  }, [title]);
  return (
    <header class="masthead">
      <p class="kicker">{kicker}</p>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function Waiting({ children }: Children) {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

/** For a form that is handled here, and never sent. */
export function submitting(handle: () => unknown) {
  return (event: Event) => {
    event.preventDefault();
    handle();
  };
}
