/** The checks that report objects which were not read as access, and on which an answer could depend. */
export const PASSED_OVER: readonly string[] = ['wrong-api-version', 'near-miss', 'azure-unread-listing'];
