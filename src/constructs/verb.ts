import { requireText } from './arguments';

/** An operation that a rule allows. No verb implies another. */
export class Verb {
  /** Every verb, present and future, except Rancher's `own`. */
  static readonly ALL = Verb.custom('*');
  /** Read one object. */
  static readonly GET = Verb.custom('get');
  /** Read all objects, in full. */
  static readonly LIST = Verb.custom('list');
  /** Follow changes, which shows objects in full. */
  static readonly WATCH = Verb.custom('watch');
  /** Create an object, or use a subresource such as `pods/exec`. */
  static readonly CREATE = Verb.custom('create');
  /** Replace an object. */
  static readonly UPDATE = Verb.custom('update');
  /** Change part of an object, as `kubectl apply` does. */
  static readonly PATCH = Verb.custom('patch');
  /** Delete one object. */
  static readonly DELETE = Verb.custom('delete');
  /** Delete many objects in one request. */
  static readonly DELETE_COLLECTION = Verb.custom('deletecollection');
  /** Bind a Kubernetes role or a global role without holding its rights. */
  static readonly BIND = Verb.custom('bind');
  /** Write a role that exceeds one's own rights. */
  static readonly ESCALATE = Verb.custom('escalate');
  /** Act as a user, group or service account. */
  static readonly IMPERSONATE = Verb.custom('impersonate');
  /** On Rancher's clusters or projects: be the owner of the one in which the role is bound. */
  static readonly OWN = Verb.custom('own');
  /** On Rancher's projects: set Pod Security labels on their namespaces. */
  static readonly UPDATE_PSA = Verb.custom('updatepsa');
  /** On Rancher's projects: move a namespace into one. */
  static readonly MANAGE_NAMESPACES = Verb.custom('manage-namespaces');

  /** Any other verb, such as `approve` or one that an operator defines. */
  static custom(name: string): Verb {
    return new Verb(requireText('a verb', name));
  }

  private constructor(
    /** The verb as a rule spells it. */
    readonly name: string,
  ) {}
}
