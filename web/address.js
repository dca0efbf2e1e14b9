// Chat apps damage links. They write `#` as `%23`, which sends the rest to the host as part of a file's name, or
// take in the punctuation that follows. The page, its service worker and 404.html all mend them here.
/* exported mendAddress */

/**
 * The address that was meant, if this one is damaged in such a way.
 * @param {string} href
 */
function mendAddress(href) {
  const url = new URL(href);
  const [, start, fragment] = (url.pathname + url.search).match(/^(.*?)%(?:25)*23(.*)$/) ?? [];
  // In a query the sign may belong to someone else's value.
  if (fragment !== undefined && (!start.includes("?") || /^(room|replay|daily|challenge|puzzle)/i.test(fragment))) {
    url.pathname = start.split("?")[0];
    url.search = "";
    url.hash = fragment.replace(/%(?:25)*3D/gi, "=");
  } else {
    url.pathname = url.pathname.replace(/(?:[^\w/%]|_|%[\dA-F]{2})+$/i, "");
  }
  return url.href === href ? undefined : url.href;
}
