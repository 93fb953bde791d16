// Says when the engine is loading, slow or broken, and when work is not safe.

import { useEffect, useState } from "preact/hooks";
import { engineState, startEngine, stopEngine } from "../engine/client";
import { projects, storage } from "../work/store";
import { downloadProjects } from "../work/transfer";
import { link } from "./route";

const PATIENCE_MS = 8000;

export function EngineStatus() {
  const { loaded, isBusy, failure } = engineState.use();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(isBusy), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  return (
    <div id="engine" role="status" data-state={loaded < 1 ? "loading" : isBusy ? "busy" : "ready"}>
      {failure ? (
        <p title={failure}>
          The press could not be started. Check your connection.
          <button type="button" onClick={startEngine}>
            Try again
          </button>
        </p>
      ) : loaded < 1 ? (
        <p>
          Starting the press <progress aria-label="Starting the press" value={loaded} />
        </p>
      ) : (
        isSlow && (
          <p>
            Still working on it.{" "}
            <button type="button" onClick={stopEngine}>
              Stop
            </button>
          </p>
        )
      )}
    </div>
  );
}

export function StorageWarning() {
  const [{ hasFailed }, all] = [storage.use(), projects.use()];
  if (!hasFailed) return null;
  return (
    <p class="notice" role="alert">
      This browser is not saving your work: its storage is full or switched off. Download it before you leave.{" "}
      {all.size > 0 && (
        <button type="button" onClick={() => downloadProjects("skirmishpress-work", [...all.keys()])}>
          Download everything
        </button>
      )}
    </p>
  );
}

export function Saved() {
  const { isWriting, hasFailed } = storage.use();
  return <small id="saved">{hasFailed ? "Not saved" : isWriting ? "Saving…" : "Saved in this browser"}</small>;
}

export function Undownloaded() {
  const count = [...projects.use().values()].filter((project) => !project.isDownloaded).length;
  if (!count) return null;
  return (
    <a class="undownloaded" href={link("files")} aria-label={`${count} not downloaded`}>
      {count} <span class="words">not downloaded</span>
    </a>
  );
}
