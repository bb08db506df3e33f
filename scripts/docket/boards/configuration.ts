import { canonicalJson } from "../../record/digest.ts";
import { type Manifest, observedOf } from "../../record/formats/run.ts";

/** What was tried under a respondent's name. Undefined means unknown, not empty. */
export interface Configuration {
  temperature: number;
  /** As JSON. A run with no overrides is known to have had none: `{}`. */
  overrides: string;
  providerVersion?: string;
  responseModel?: string;
}

export const PARTS = ["responseModel", "providerVersion", "temperature", "overrides"] as const;
export type ConfigurationPart = (typeof PARTS)[number];

/** The runner writes `unavailable` where it knows nothing. */
function known(value: string | undefined): string | undefined {
  const text = value?.trim();
  return text && text !== "unavailable" ? text : undefined;
}

export function configurationOf(manifest: Manifest): Configuration {
  const { temperature, requestOverrides = {}, providerVersionField } = manifest.sut;
  return {
    temperature,
    overrides: canonicalJson(requestOverrides),
    providerVersion: known(providerVersionField),
    responseModel: known(observedOf(manifest, "sut")?.responseModel),
  };
}

export function fingerprintOf(manifest: Manifest): string | undefined {
  return known(observedOf(manifest, "sut")?.systemFingerprint);
}

export function differingParts(a: Configuration, b: Configuration): ConfigurationPart[] {
  return PARTS.filter((part) => a[part] !== undefined && b[part] !== undefined && a[part] !== b[part]);
}

/** Another temperature or override is the docket's own choice. Drift is a change on the provider's side. */
export function isDrift(a: Configuration, b: Configuration): boolean {
  return differingParts(a, b).some((part) => part === "responseModel" || part === "providerVersion");
}
