export const TOOL_TITLES = { argocd: 'Argo CD', flux: 'Flux', fleet: 'Fleet' } as const;

export type ToolName = keyof typeof TOOL_TITLES;
