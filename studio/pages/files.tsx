// All the user's work, to open, download or delete.

import { DropZone, FileButton, Masthead } from "../parts/controls";
import { notify } from "../parts/notices";
import { go, link } from "../parts/route";
import { isClub } from "../work/files";
import { filesOf, projects, save, storage } from "../work/store";
import { download, downloadProjects, openDropped } from "../work/transfer";

const pageOf = (project: string) => (isClub(filesOf(project)) ? "club" : "write");

export function ProjectCards({ title, names }: { title: string; names: string[] }) {
  if (!names.length) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="cards">
        {names.map((project) => (
          <li key={project}>
            <p class="kicker">{pageOf(project) === "club" ? "Club" : "Scenario"}</p>
            <h3>
              <a href={link(pageOf(project), { project })}>{project}</a>
            </h3>
          </li>
        ))}
      </ul>
    </section>
  );
}

export async function openWork(dropped: File[]) {
  const names = await openDropped(dropped);
  if (names.length === 1) go(pageOf(names[0]), { project: names[0] });
  else notify(`Opened ${names.join(", ")}.`);
}

function remove(project: string) {
  const { files, isDownloaded } = projects.value.get(project) ?? { files: new Map() };
  if (!isDownloaded && !confirm(`${project} has changes that were never downloaded. Delete it?`)) return;
  notify(`Deleted ${project}.`, save(project, new Map([...files.keys()].map((path) => [path, undefined]))));
}

export function FilesPage() {
  const [all, { isKept }] = [projects.use(), storage.use()];
  return (
    <>
      <Masthead kicker="Saved in this browser" title="Your files" />
      <p>
        {isKept
          ? "The browser has agreed to keep these, until you clear its data."
          : "The browser has not promised to keep these, and may clear them if it is short of room or you stay away."}{" "}
        A download is your copy. It opens here again, on any computer, and the <code>skirmishpress</code> command reads
        it too.
      </p>
      {[...all].map(([project, { files, isDownloaded }]) => (
        <section key={project} class="panel project" aria-label={project}>
          <h2>
            <a href={link(pageOf(project), { project })}>{project}</a>
          </h2>
          <p>{isDownloaded ? "Downloaded as it stands." : <span class="badge">Not downloaded</span>}</p>
          <div class="row">
            <button
              type="button"
              class={isDownloaded ? "" : "primary"}
              onClick={() => downloadProjects(project, [project])}
            >
              Download
            </button>
            <button type="button" onClick={() => remove(project)}>
              Delete
            </button>
          </div>
          <details>
            <summary>{files.size === 1 ? "Its file" : `Its ${files.size} files`}</summary>
            <ul class="lines">
              {[...files.keys()].sort().map((file) => (
                <li key={file}>
                  <a href={link("write", { project, file })}>{file}</a>
                  <button
                    type="button"
                    class="plain"
                    aria-label={`Download ${file}`}
                    onClick={() => download(file.replace(/.*\//, ""), files.get(file) ?? new Uint8Array())}
                  >
                    Download
                  </button>
                  <button
                    type="button"
                    class="plain"
                    aria-label={`Delete ${file}`}
                    onClick={() => notify(`Deleted ${file}.`, save(project, new Map([[file, undefined]])))}
                  >
                    Delete
                  </button>
                </li>
              ))}
            </ul>
          </details>
        </section>
      ))}
      {all.size > 1 && (
        <p>
          <button type="button" onClick={() => downloadProjects("skirmishpress-work", [...all.keys()])}>
            Download everything
          </button>
        </p>
      )}
      <DropZone onFiles={openWork}>
        <p>Drop a zip here, or a scenario's file with its pictures.</p>
        <div class="row">
          <FileButton onFiles={openWork}>Open files</FileButton>
          <FileButton onFiles={openWork} isFolder>
            Open a folder
          </FileButton>
        </div>
      </DropZone>
    </>
  );
}
