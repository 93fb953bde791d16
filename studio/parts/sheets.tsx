// Shows a handout's sheets in a frame, and prints them from there.
//
// The frame takes on this page's content security policy, so the one script that can run in it is
// templates/browser/sheets.js, which the policy names by its digest. It can fetch nothing.

import type { Ref } from "preact";
import { useEffect, useImperativeHandle, useRef } from "preact/hooks";
import type { Page } from "../engine/actions";
import type { Files } from "../work/files";

export interface Printer {
  print(): Promise<void>;
}

const assets = new Map<string, string>();

function withAssets(html: string, attachments: Files) {
  for (const [name, content] of attachments) {
    const type = name.endsWith(".svg") ? "image/svg+xml" : "";
    if (!assets.has(name)) assets.set(name, URL.createObjectURL(new Blob([content], { type })));
  }
  return html.replace(/studio-asset:[\w.-]+/g, (name) => assets.get(name) ?? name);
}

/** Resolves once the sheets are laid out. */
function fill(frame: HTMLIFrameElement, html: string) {
  return new Promise<void>((resolve) => {
    frame.onload = () => {
      const page = frame.contentDocument as Document;
      const check = () => page.documentElement.hasAttribute("data-ready") && resolve();
      new MutationObserver(check).observe(page.documentElement, { attributes: true });
      page.addEventListener("click", followWithin);
      check();
    };
    frame.srcdoc = html;
  });
}

/** A link would otherwise load the studio, or a stranger's page, into the frame. */
function followWithin(event: MouseEvent) {
  const link = (event.target as Element).closest("a");
  if (!link) return;
  event.preventDefault();
  link.ownerDocument.getElementById(decodeURIComponent(link.hash.slice(1)))?.scrollIntoView();
}

interface Props {
  page: Page;
  attachments: Files;
  printer: Ref<Printer>;
}

export function Sheets({ page, attachments, printer }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const newest = useRef<Promise<HTMLIFrameElement>>(undefined);
  useEffect(() => {
    const frame = Object.assign(document.createElement("iframe"), { title: page.title, className: "coming" });
    frame.setAttribute("sandbox", "allow-same-origin allow-scripts allow-modals");
    const filled = fill(frame, withAssets(page.html, attachments));
    holder.current?.append(frame);
    // The sheets before stay on show until these are ready, so that typing does not make them flash.
    newest.current = filled.then(() => {
      const before = frame.previousElementSibling as HTMLIFrameElement | null;
      if (before && before.dataset.kind === kindOf(page))
        frame.contentWindow?.scrollTo(0, before.contentWindow?.scrollY ?? 0);
      before?.remove();
      frame.className = "shown";
      frame.dataset.kind = kindOf(page);
      return frame;
    });
    return () => frame.className === "coming" && frame.remove();
  }, [page.html]);
  useImperativeHandle(printer, () => ({ print: async () => (await newest.current)?.contentWindow?.print() }));
  return <div class="sheets" ref={holder} />;
}

function kindOf(page: Page) {
  return page.title.split(" · ").at(-1);
}
