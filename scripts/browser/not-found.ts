// Forwards an address with characters that no file name may hold to the one with hyphens, as `portablePath` gives it.

const prefix = new URL("..", import.meta.url).pathname;
const asked = location.pathname.slice(prefix.length);
const portable = asked.replace(/[*:|]|%(?:22|2A|3[ACEF]|5C|7[CF]|[01][\dA-F])/gi, "-");
if (portable !== asked) location.replace(location.origin + prefix + portable + location.search + location.hash);
