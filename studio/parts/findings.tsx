// What the engine found wrong.

import type { Finding } from "../engine/actions";

interface Props {
  findings: Finding[];
  /** Where a finding's place leads. Without this, only a place in a dropped file is named. */
  linkTo?(finding: Finding): string | undefined;
  isDropped?(file: string): boolean;
}

export function Findings({ findings, linkTo, isDropped }: Props) {
  return (
    <ul class="findings" aria-live="polite">
      {findings.map((finding) => {
        const [place, href] = [`${finding.file}, line ${finding.line}`, linkTo?.(finding)];
        return (
          <li key={JSON.stringify(finding)} class={finding.severity} data-code={finding.code}>
            {href ? <a href={href}>{place}</a> : isDropped?.(finding.file) && <b>{place.replace(/^\w+\//, "")}</b>}
            <span class="message">{finding.message}</span>
            {finding.hint && <small>{finding.hint}</small>}
          </li>
        );
      })}
    </ul>
  );
}
