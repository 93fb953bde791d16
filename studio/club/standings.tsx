// The standings, the page to pin up, and the club's site.

import { useState } from "preact/hooks";
import type { Finding } from "../engine/actions";
import { ask } from "../engine/client";
import { ClubFindings } from "../parts/findings";
import { link } from "../parts/route";
import { downloadZip } from "../work/transfer";
import type { ClubProps } from "./club";
import { PrintDialog } from "./print-dialog";

export function Standings({ project, club }: ClubProps) {
  const {
    when,
    key,
    rows: [headings, ...rows],
  } = club.standings;
  const [isPrinting, setPrinting] = useState(false);
  const [site, setSite] = useState<{ isBusy?: boolean; findings: Finding[] }>({ findings: [] });
  async function downloadSite() {
    setSite({ isBusy: true, findings: [] });
    const { answer, attachments, findings } = await ask("club_site", project, {});
    setSite({ findings });
    if (answer) downloadZip(`${project} site`, attachments);
  }
  return (
    <>
      <section class="panel">
        <h2>{when}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="scrolling" aria-label="Standings" tabIndex={0}>
          <table class="figures standings">
            <thead>
              <tr>
                {headings.map((heading, at) => (
                  <th key={at} scope="col">
                    {heading || <span class="unseen">Rank</span>}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([rank, name, ...figures]) => (
                <tr key={name}>
                  <td>{rank}</td>
                  <th scope="row">{name}</th>
                  {figures.map((figure, at) => (
                    <td key={at}>{figure}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
        <p class="quiet">{key}</p>
        <button type="button" onClick={() => setPrinting(true)}>
          Print the standings
        </button>
      </section>
      <section class="panel">
        <h2>The club's site</h2>
        <p>
          The standings, each night's tables, and every scenario to read and play on a phone. Unzip it and open
          index.html, or put the folder on any web host. Give its address under{" "}
          <a href={link("club", { project, tab: "settings" })}>Settings</a>, and each setup sheet gets a QR code that
          opens that table's game.
        </p>
        <ClubFindings findings={site.findings} />
        <button type="button" disabled={site.isBusy} onClick={downloadSite}>
          {site.isBusy ? "Making the site…" : "Download the site"}
        </button>
      </section>
      {isPrinting && <PrintDialog title="Print the standings" project={project} onClose={() => setPrinting(false)} />}
    </>
  );
}
