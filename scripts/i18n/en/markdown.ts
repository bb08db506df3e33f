export const markdown = {
  alerts: { note: "Note", tip: "Tip", important: "Important", warning: "Warning", caution: "Caution" },
  done: "Done",
  toDo: "To do",
  footnote: (number: number) => `Footnote ${number}`,
  backTo: (number: number) => `Back to the mark of footnote ${number}`,
  draft: "Draft. This text is not published.",
  emptyMessage: "This message is empty.",
};
