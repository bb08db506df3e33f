// Running Eleventy directly goes through the same checks, audit and swap as `docket build`.
export { default } from "./dist/site/plugin.js";
