const PRETEND = "process.stdout.isTTY=process.stderr.isTTY=true";

/** An environment in which a child takes its pipes for a terminal. */
export const ON_A_TERMINAL = {
  NODE_OPTIONS: `--import=data:text/javascript,${PRETEND}`,
  TERM: "xterm",
  NO_COLOR: "",
  FORCE_COLOR: "",
};
