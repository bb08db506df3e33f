// Runs before the page's `refresh`, which would drop the fragment. As in HTTP, a target's own fragment wins.

const link = document.querySelector("a");
if (link) {
  link.hash ||= location.hash;
  location.replace(link.href);
}
