import { promisify } from "node:util";
import nunjucks from "nunjucks";

type Done = nunjucks.TemplateCallback<string>;

/** Gives a page in place of one that failed, or throws. */
export type Rescue = (problem: Error, template: string, data: object) => string;

const PRINTED = "[object Object]";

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
  rescue?: Rescue;

  override render(name: string, data?: object): string;
  override render(name: string, data?: object, done?: Done): void;
  override render(name: string, data: object = {}, done?: Done): string | undefined {
    const rescued = (problem: Error): string => {
      if (!this.rescue) throw problem;
      return this.rescue(problem, name, data);
    };
    if (done) {
      this.renderLater(name, data)
        .catch(rescued)
        .then(
          (content) => done(null, content),
          (problem) => done(problem, null),
        );
      return undefined;
    }
    let content: string | undefined;
    try {
      content = super.render(name, data);
      if (content.includes(PRINTED)) super.render(name, unprintable(data, ""));
      return content;
    } catch (problem) {
      return rescued(content === undefined ? (problem as Error) : new PrintedObject(problem as Error, content));
    }
  }

  /** The same for templates that use an owner's asynchronous filters. */
  private async renderLater(name: string, data: object): Promise<string> {
    const render = promisify((given: object, done: Done) => super.render(name, given, done));
    const content = (await render(data)) ?? "";
    if (content.includes(PRINTED))
      await render(unprintable(data, "")).catch((cause) => Promise.reject(new PrintedObject(cause, content)));
    return content;
  }
}
