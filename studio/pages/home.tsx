// The first screen: what the studio is for, and the ways in.

import { Masthead } from "../parts/controls";
import { link } from "../parts/route";
import { projects } from "../work/store";
import { ProjectCards } from "./files";

const WAYS = [
  [
    "print",
    "For tonight",
    "Print a scenario",
    "Rule sheets, cards, worksheets and a setup that is rolled for you, with its map.",
  ],
  [
    "club",
    "For organisers",
    "Run a club night",
    "Paste the names, and everyone is seated. Print the night, enter the results, and see the standings.",
  ],
  [
    "write",
    "For authors",
    "Write a scenario",
    "Start from a recipe or from your notes. Its rules are checked and its pages set as you type.",
  ],
];

export function Home() {
  const names = [...projects.use().keys()];
  return (
    <>
      <Masthead kicker="skirmishpress" title="The studio">
        <p class="tagline">Handouts for tabletop scenarios, ready for game night.</p>
      </Masthead>
      <ul class="cards ways">
        {WAYS.map(([page, kicker, title, text]) => (
          <li key={page}>
            <p class="kicker">{kicker}</p>
            <h2>
              <a href={link(page)}>{title}</a>
            </h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <ProjectCards title="Carry on with" names={names} />
      <img class="samples" src="handouts.png" alt="A rule sheet, a setup sheet with its map, a card and a worksheet" />
      <section class="panel">
        <h2>Your work stays with you</h2>
        <p>
          There is no account, and nothing is sent anywhere. What you make is saved in this browser as you type, and the
          studio works offline after one visit. A browser can forget, so <a href={link("files")}>download your files</a>{" "}
          when you finish. <a href="manual/studio.html">The manual</a> has the rest.
        </p>
      </section>
    </>
  );
}
