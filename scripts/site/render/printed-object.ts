// Printing an object must fail, as printing an undefined value does. Nunjucks has no option for that, and a transcript
// may itself say "[object Object]". So a page with those words is rendered again, with data that tells the two apart.

export const mayPrintObject = (content: string): boolean => content.includes("[object Object]");

/** The same data, in which a plain object throws when it is turned into text. */
export function unprintable<T>(value: T, path = ""): T {
  const isPlain = value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain && !Array.isArray(value)) return value;
  const refuse = (): never => {
    throw new Error(
      `attempted to output the object ${path}. Print one of its fields: ${Object.keys(value).join(", ")}`,
    );
  };
  return new Proxy(value as T & object, {
    get(target, key) {
      if (isPlain && key === "toString" && !Object.hasOwn(target, key)) return refuse;
      return unprintable(Reflect.get(target, key), `${path && `${path}.`}${String(key)}`);
    },
  });
}
