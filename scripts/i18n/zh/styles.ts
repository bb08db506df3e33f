// Han characters fill their square: they want a smaller size, more leading, no tightening and no italics.
export const styles = `
:root {
  --fallback-serif: "Songti SC", "Noto Serif CJK SC", "Source Han Serif SC", "Microsoft YaHei";
  --fallback-sans: "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei";
}
[lang="zh"] {
  --text: Faustina, var(--fallback-sans), sans-serif;
  --display: Faustina, var(--fallback-serif), serif;
  --step-0: 1.0625rem;
  --step-3: clamp(1.7rem, 1.3rem + 2vw, 2.7rem);
  --leading: 1.8;
  --heading-leading: 1.3;
  --tracking: 0;
}
:is(h1, h2, h3):lang(zh) {
  text-wrap: wrap;
}
em:lang(zh),
.exchange dd:nth-of-type(odd):lang(zh) {
  font-style: normal;
}
`;
