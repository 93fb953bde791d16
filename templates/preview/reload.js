// Reloads the page when the preview has a newer version than the one that made it.
(() => {
  const shown = document.currentScript.dataset.version;
  let versions;

  // A browser allows few connections to one server, so a hidden tab gives up its own.
  function listen() {
    versions?.close();
    if (document.hidden) return;
    versions = new EventSource("/preview/versions");
    versions.onmessage = (event) => {
      if (event.data !== shown) location.reload();
    };
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();
