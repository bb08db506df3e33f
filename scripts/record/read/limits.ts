import { error, type Place, UnreadableFile } from "../../base/diagnostic.ts";

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const MAX_MESSAGE_BYTES = 1024 * 1024;
export const MAX_DEPTH = 64;

export function pastLimit(place: Place, message: string, fix: string): UnreadableFile {
  return new UnreadableFile([error("input-limit", place, message, fix)]);
}

export function tooDeep(place: Place): UnreadableFile {
  return pastLimit(place, `It nests more than ${MAX_DEPTH} levels deep.`, "Flatten it, or restore the original file.");
}
