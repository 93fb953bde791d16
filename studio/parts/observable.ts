// A value that the screens follow.

import { useLayoutEffect, useState } from "preact/hooks";

export function observable<T>(first: T) {
  const listeners = new Set<() => void>();
  const self = {
    value: first,
    set(value: T) {
      self.value = value;
      for (const listener of listeners) listener();
    },
    /** In a component, which is then drawn again whenever the value changes. */
    use() {
      const [, show] = useState(self.value);
      useLayoutEffect(() => {
        const listener = () => show(self.value);
        listeners.add(listener);
        listener();
        return () => void listeners.delete(listener);
      }, []);
      return self.value;
    },
  };
  return self;
}
