import type { Estate } from '../objects/estate';
import { quote } from '../support/text';
import type { AnyDomain } from './domain';
import type { Subject } from './grant';
import type { Posed } from './judge';

/** A question as a person types it. */
export interface QuestionWords {
  readonly verb?: string;
  /** A resource, a URL or an Azure resource type. */
  readonly target?: string;
  readonly subresource?: string;
  readonly rancher?: string;
  readonly cluster?: string;
  readonly project?: string;
  readonly namespace?: string;
  readonly azureScope?: string;
  readonly plane?: string;
}

/** A place in one domain. */
export interface AskedPlace {
  readonly domain: AnyDomain;
  readonly place: unknown;
  /** Further places, where the words name a whole Rancher. */
  readonly others?: readonly unknown[];
}

/** Something that a question can name. */
export interface Choice {
  /** As the CLI takes it. */
  readonly value: string;
  readonly label: string;
}

/** Why a name may not mean what its writer thinks. Nobody has access under a wrong name, so that would prove nothing. */
export interface NameDoubt {
  /** `wrong` can match nothing, `misspelt` is close to a name that is known, and `unknown` is only absent from the input. */
  readonly level: 'wrong' | 'misspelt' | 'unknown';
  /** A clause for people. */
  readonly text: string;
}

export function nearMiss(noun: string, given: string, meant: string | undefined): NameDoubt | undefined {
  if (meant === undefined) return undefined;
  return { level: 'misspelt', text: `the input has no ${noun} ${quote(given)}; did you mean ${quote(meant)}?` };
}

/** How one domain reads the words of a question, and checks its names. */
export interface QuestionRules {
  /** The name of the domain. */
  readonly domain: string;
  /** Undefined if the words are for another domain. */
  pose(estate: Estate, words: QuestionWords, warn: (warning: string) => void): Posed | undefined;
  /** Undefined if the words name no place of this domain. */
  placeAsked(estate: Estate, words: QuestionWords): AskedPlace | undefined;
  doubtAboutRequest(estate: Estate, request: object): NameDoubt | undefined;
  doubtAboutPlace(estate: Estate, place: unknown): NameDoubt | undefined;
  /** Those that exist without a binding. */
  knownSubjects?(estate: Estate): Subject[];
  /** The place that a subject exists in by its nature, as the default account of a namespace does. */
  placeOfSubject?(subject: Subject): unknown;
}
