const UNASSIGNED = '(ID of ';

/** Whether the ID has the form that Rancher gives a role made through its UI or its /v3 API. */
export function isGeneratedId(id: string): boolean {
  return /^(rt|gr)-[a-z0-9]{5}$/.test(id);
}

/** Stands in for an ID that Rancher has yet to pick. No object can have such a name, and it is no `${VAR}`. */
export function unassignedId(owner: string): string {
  return `${UNASSIGNED}${owner.replaceAll('${', '{')})`;
}

export function isUnassignedId(id: string): boolean {
  return id.startsWith(UNASSIGNED);
}

/** The stand-in for a role's ID that a text holds, as one made with a template literal may. */
export function unassignedIdIn(text: string): string | undefined {
  return text.includes(UNASSIGNED) ? /\(ID of (RoleTemplate|GlobalRole)[ /][^)]*\)/.exec(text)?.[0] : undefined;
}
