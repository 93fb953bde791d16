// One club: its nights, its standings and its settings.

import type { Club } from "../engine/actions";
import { Masthead, Waiting } from "../parts/controls";
import { ClubFindings, Findings } from "../parts/findings";
import { useLatest } from "../parts/hooks";
import { link } from "../parts/route";
import { filesOf, projects } from "../work/store";
import { overviewOf } from "./changing";
import { NextNight } from "./next-night";
import { NightView } from "./night";
import { Settings } from "./settings";
import { Standings } from "./standings";

export interface ClubProps {
  project: string;
  club: Club;
}

export function ClubPage({ project, tab }: { project: string; tab: string }) {
  projects.use();
  const [reply] = useLatest(() => overviewOf(project), [filesOf(project)]);
  const club = reply?.answer;
  const linkTo = (one: { file: string; line: number }) =>
    filesOf(project).has(one.file) ? link("write", { project, file: one.file, line: one.line }) : undefined;
  return (
    <>
      <Masthead kicker="Club" title={club?.title ?? project} />
      {!reply && <Waiting>Reading the club's files…</Waiting>}
      {reply && !club && (
        <section class="panel">
          <h2>Its files need mending</h2>
          <Findings findings={reply.findings} linkTo={linkTo} />
        </section>
      )}
      {club && <Tabs project={project} club={club} tab={tab} />}
      {club && reply.findings.length > 0 && (
        <details class="panel">
          <summary>Warnings: {reply.findings.length}</summary>
          <ClubFindings findings={reply.findings} />
        </details>
      )}
    </>
  );
}

function Tabs({ project, club, tab }: ClubProps & { tab: string }) {
  const night = club.nights.find((one) => `${one.number}` === tab) ?? club.nights.at(-1);
  const current = ["standings", "settings", "next"].includes(tab) ? tab : night ? "night" : "next";
  const tabs = [
    ...(night ? [["night", `Night ${night.number}`, `${night.number}`]] : []),
    ["standings", "Standings", "standings"],
    ["next", night ? "Next night" : "First night", "next"],
    ["settings", "Settings", "settings"],
  ];
  return (
    <>
      <nav class="tabs" aria-label="The club">
        {tabs.map(([key, words, to]) => (
          <a key={key} href={link("club", { project, tab: to })} aria-current={key === current ? "page" : undefined}>
            {words}
          </a>
        ))}
      </nav>
      {current === "night" && night && <NightView key={night.number} project={project} club={club} night={night} />}
      {current === "standings" && <Standings project={project} club={club} />}
      {current === "next" && <NextNight project={project} club={club} />}
      {current === "settings" && <Settings project={project} club={club} />}
    </>
  );
}
