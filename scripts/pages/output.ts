import type { Place } from "../base/diagnostic.ts";
import type { LinkedPage } from "./terms/link-terms.ts";

/** A file that a template writes. */
export interface Rendered {
  path: string;
  origin?: Place;
  /** Relative to `templates/`. */
  template: string;
  data(): Record<string, unknown>;
  /** Set for a page whose terms are linked once it is rendered. */
  linking?: LinkedPage;
  /** It can be rendered before the checks. */
  isEarly?: boolean;
  /** The banner wording that it must carry. */
  banner?: string;
  /** The ranks that it may show. */
  ranks?: number[];
}

/** A file whose content is data. */
export interface DataFile {
  path: string;
  origin?: Place;
  content(): string | Buffer;
  /** The SHA-256 of its content, where that is known without making it. */
  checksum?: string;
  banner?: string;
}
