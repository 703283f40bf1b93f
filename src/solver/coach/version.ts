/** Raised whenever the weights or the method change, so that a stored review can be told from a current one. */
export const REVIEW_VERSION = 9;
