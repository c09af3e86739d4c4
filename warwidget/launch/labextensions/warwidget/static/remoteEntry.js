// JupyterLab loads an extension through these two functions, which a bundler usually writes.
// This one imports nothing from JupyterLab, so its modules are served as they are.
{
  const here = document.currentScript.src;
  (window._JUPYTERLAB ??= {}).warwidget = {
    init() {},
    async get(path) {
      const module = await import(new URL(path, here));
      return () => ({ __esModule: true, default: module.default });
    },
  };
}
