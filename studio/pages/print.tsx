// Picks a scenario, and prints its handouts.

import { contents } from "../contents";
import { byGame, playersText, useCatalogue } from "../parts/catalogue";
import { Masthead } from "../parts/controls";
import { Findings } from "../parts/findings";
import { Handouts, usePreview } from "../parts/handouts";
import { link } from "../parts/route";
import { projects } from "../work/store";

export function ScenarioList() {
  return (
    <>
      <Masthead kicker="For tonight" title="Print a scenario" />
      {byGame(useCatalogue()).map(([game, listed]) => (
        <section key={game}>
          <h2>{game}</h2>
          <ul class="cards">
            {listed.map((one) => (
              <li key={`${one.project}/${one.file}`}>
                <p class="kicker">{playersText(one)}</p>
                <h3>
                  <a href={link("print", { project: one.project, file: one.file })}>{one.title}</a>
                </h3>
                <p>{one.tagline}</p>
                {one.author && <small>By {one.author}</small>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function PrintScenario({ project, file }: { project: string; file: string }) {
  projects.use();
  const preview = usePreview(project, file);
  const scenario = preview.good?.answer?.scenario ?? contents.scenarios.find((one) => one.file === file);
  const errors = preview.reply?.findings.filter((one) => one.severity === "error") ?? [];
  return (
    <div class="workspace">
      <Masthead kicker={scenario?.game || "Scenario"} title={scenario?.title ?? file} />
      <Findings
        findings={errors}
        linkTo={(one) => project && link("write", { project, file: one.file, line: one.line })}
      />
      <Handouts {...preview} />
    </div>
  );
}
