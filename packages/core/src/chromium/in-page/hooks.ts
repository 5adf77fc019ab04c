// biome-ignore lint/suspicious/noExplicitAny: the hooks stand in for functions of many shapes
export type Hook = (original: (...args: any[]) => any, self: any, args: any[]) => unknown;

/** Wraps the browser's own functions in proxies, which keep their names and properties. */
export interface Hooks {
  /** Sends each call of a method through `apply`. */
  onCall(owner: object, name: string, apply: Hook): void;
  /** Calls `notice` whenever the global class of this name is constructed. */
  onConstruct(name: string, notice: () => void): void;
}

export function createHooks(): Hooks {
  function wrap(owner: object, name: string, handler: ProxyHandler<object>): void {
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), handler));
  }

  return {
    onCall: (owner, name, apply) => wrap(owner, name, { apply }),
    onConstruct(name, notice) {
      wrap(window, name, {
        construct(original: typeof Object, args, target) {
          notice();
          return Reflect.construct(original, args, target);
        },
      });
    },
  };
}
