// The studio's frame, and which screen goes in it.

import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { keepOffline } from "../templates/site/scripts/common/offline.js";
import { ClubPage } from "./club/club";
import { NewClub } from "./club/new-club";
import { engineStarted, startEngine } from "./engine/client";
import { FilesPage } from "./pages/files";
import { Home } from "./pages/home";
import { NewScenario } from "./pages/new-scenario";
import { PrintScenario, ScenarioList } from "./pages/print";
import { Write } from "./pages/write";
import { Notice } from "./parts/notices";
import { link, route } from "./parts/route";
import { EngineStatus, StorageWarning, Undownloaded } from "./parts/status";
import { mainFile } from "./work/files";
import { filesOf, openStore, projects } from "./work/store";

const PAGES = { print: "Print", club: "Club", write: "Write", files: "Files" };

function Screen() {
  const [address, all] = [route.use(), projects.use()];
  const [page, named, file, tab] = ["page", "project", "file", "tab"].map((key) => address.get(key) ?? "");
  const project = all.has(named) ? named : "";
  if (page === "print")
    return file && named === project ? (
      <PrintScenario key={project + file} project={project} file={file} />
    ) : (
      <ScenarioList />
    );
  if (page === "club") return project ? <ClubPage key={project} project={project} tab={tab} /> : <NewClub />;
  if (page === "write" && project) {
    const files = filesOf(project);
    return (
      <Write
        key={project}
        project={project}
        file={files.has(file) ? file : (mainFile(files) ?? [...files.keys()][0])}
      />
    );
  }
  return page === "write" ? <NewScenario /> : page === "files" ? <FilesPage /> : <Home />;
}

function Studio() {
  const [address, isFirst] = [route.use(), useRef(true)];
  useEffect(() => {
    if (!isFirst.current) document.getElementById("main")?.focus({ preventScroll: true });
    isFirst.current = false;
    scrollTo(0, 0);
  }, [address.get("page"), address.get("project")]);
  return (
    <>
      <header class="bar">
        <a class="home" href="#page=home" aria-label="The studio's first screen">
          <img src="assets/icon.svg" alt="" width="28" height="28" />
        </a>
        <nav aria-label="The studio">
          {Object.entries(PAGES).map(([page, words]) => (
            <a key={page} href={link(page)} aria-current={page === address.get("page") ? "page" : undefined}>
              {words}
            </a>
          ))}
        </nav>
        <Undownloaded />
        <EngineStatus />
      </header>
      <main id="main" tabIndex={-1}>
        <StorageWarning />
        <Screen />
      </main>
      <Notice />
    </>
  );
}

startEngine();
// A file that misses its mark would be opened in place of the studio.
for (const kind of ["dragover", "drop"] as const) {
  addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
openStore().then(() => {
  const frame = document.getElementById("studio") as HTMLElement;
  frame.replaceChildren();
  render(<Studio />, frame);
});
// By then the browser has the large files, and need not fetch them twice at once.
engineStarted().then(keepOffline);
// Once a newer studio is published, this one's editor can no longer be fetched.
engineStarted().then(() => import("./editor/editor"));
