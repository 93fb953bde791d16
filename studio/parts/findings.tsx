// What the engine found wrong.

import { useEffect, useRef } from "preact/hooks";
import type { Finding } from "../engine/actions";

interface Props {
  findings: Finding[];
  /** Where a finding's place leads. */
  linkTo?(finding: Finding): string | undefined;
  /** What to call a place that leads nowhere. */
  placeOf?(finding: Finding): string;
}

export const fileAndLine = ({ file, line }: Finding) => `${file}, line ${line}`;

export function Findings({ findings, linkTo, placeOf }: Props) {
  return (
    <ul class="findings" aria-live="polite">
      {findings.map((finding) => {
        const [place, href] = [placeOf?.(finding), linkTo?.(finding)];
        return (
          <li key={JSON.stringify(finding)} class={finding.severity} data-code={finding.code}>
            {href ? <a href={href}>{fileAndLine(finding)}</a> : place && <b>{place}</b>}
            <span class="message">{finding.message}</span>
            {finding.hint && <small>{finding.hint}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** For an organiser, who knows only the files that they dropped and the scenarios that they wrote. */
export function ClubFindings({ findings }: Props) {
  const placeOf = ({ file, line }: Finding) => {
    const [, folder, name = ""] = /^(rosters|dropped|scenarios)\/([^/]+)/.exec(file) ?? [];
    return folder === "rosters" && /\.[ct]sv$/i.test(name) && line > 1 ? `${name}, row ${line}` : name;
  };
  const distinct = new Map(findings.map((one) => [placeOf(one) + one.message, one]));
  const holder = useRef<HTMLDivElement>(null);
  // On a phone, a refusal can be a screen away from the button that met it.
  useEffect(() => {
    if (findings.some((one) => one.severity === "error")) holder.current?.scrollIntoView({ block: "nearest" });
  }, [findings]);
  return (
    <div ref={holder} class="refusal">
      <Findings findings={[...distinct.values()]} placeOf={placeOf} />
    </div>
  );
}

export const inNotes = (finding: Finding) => fileAndLine(finding).replace(/^notes\//, "");
