import nunjucks from "nunjucks";

type Done = nunjucks.TemplateCallback<string>;

/** A template printed an object, which Nunjucks writes as "[object Object]". */
export class PrintedObject extends Error {
  /** The page as it came out. */
  readonly content: string;

  constructor(cause: Error, content: string) {
    super(cause.message, { cause });
    this.content = content;
  }
}

/** The same data, in which a plain object throws when it is turned into text. */
function unprintable<T>(value: T, path: string): T {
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

/**
 * Refuses to print an object, as `throwOnUndefined` refuses an undefined value. A transcript may itself say
 * "[object Object]", so a page with those words is rendered again with data that tells the two apart.
 */
export class StrictEnvironment extends nunjucks.Environment {
  override render(name: string, data?: object): string;
  override render(name: string, data?: object, done?: Done): void;
  override render(name: string, data: object = {}, done?: Done): string | undefined {
    const isSuspect = (content: string): boolean => content.includes("[object Object]");
    if (done) {
      super.render(name, data, (problem, content) => {
        if (problem || !content || !isSuspect(content)) return done(problem, content);
        super.render(name, unprintable(data, ""), (cause) =>
          done(cause && (new PrintedObject(cause, content) as unknown as nunjucks.lib.TemplateError), content),
        );
      });
      return undefined;
    }
    const content = super.render(name, data);
    try {
      if (isSuspect(content)) super.render(name, unprintable(data, ""));
    } catch (cause) {
      throw new PrintedObject(cause as Error, content);
    }
    return content;
  }
}
