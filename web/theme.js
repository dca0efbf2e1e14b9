// The theme that the player chose, on the page and on the browser's own bar.
/* exported showTheme */

/** @param {string} theme `light`, `dark` or `auto`. */
function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  // The page names a colour for each scheme, and the browser takes the first whose `media` holds.
  for (const colour of document.querySelectorAll("meta[name=theme-color]")) {
    const scheme = colour.getAttribute("data-scheme");
    const ifChosen = scheme === theme ? "all" : "not all";
    const isChosen = theme === "light" || theme === "dark";
    colour.setAttribute("media", isChosen ? ifChosen : `(prefers-color-scheme: ${scheme})`);
  }
}
