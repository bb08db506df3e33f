// Apart from the schemas, so that the command line can offer them without loading zod.

export const AFFILIATIONS = ["unaffiliated", "party", "invited", "paid"] as const;
export const APPEAL_OUTCOMES = ["upheld", "overturned", "refused"] as const;
