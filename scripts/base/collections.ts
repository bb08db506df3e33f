/** A stable sort by each key in turn. Text is ordered by code unit, so that no locale reaches the output. */
export function sortBy<T>(items: Iterable<T>, ...keys: ((item: T) => string | number)[]): T[] {
  const keyed = [...items].map((item) => ({ item, values: keys.map((key) => key(item)) }));
  keyed.sort(({ values: a }, { values: b }) => {
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return (a[at] as string) < (b[at] as string) ? -1 : 1;
    return 0;
  });
  return keyed.map(({ item }) => item);
}

export function groupBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

export function indexBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, T> {
  return new Map([...items].map((item) => [key(item), item]));
}

export function recordOf<K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function chunk<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function isPresent<T>(value: T | undefined | null | false): value is T {
  return value !== undefined && value !== null && value !== false;
}

export function once<T>(compute: () => T): () => T {
  let cached: { value: T } | undefined;
  return () => {
    cached ??= { value: compute() };
    return cached.value;
  };
}

/**
 * Computes the result for each key once. At most `most` results are kept.
 * With no such limit, the result for an object lasts only as long as that object.
 */
export function memoize<K, V>(compute: (key: K) => V, most = Infinity): (key: K) => V {
  const [byValue, byObject] = [new Map<K, V>(), new WeakMap<object, V>()];
  return (key) => {
    const isObject = (typeof key === "object" && key !== null) || typeof key === "function";
    const cache = (isObject && most === Infinity ? byObject : byValue) as Map<K, V>;
    const known = cache.get(key);
    if (known !== undefined || cache.has(key)) return known as V;
    const value = compute(key);
    if (byValue.size >= most) byValue.clear();
    cache.set(key, value);
    return value;
  };
}

const remembered = new WeakMap<object, Map<string, { inputs: unknown[]; value: unknown }>>();

/**
 * Computes the fact called `name` about `subject` once, and again only if one of the `inputs` is another object.
 * The preview keeps what it parsed from unchanged files, so what follows from those alone is not worked out twice.
 */
export function remember<T>(subject: object, name: string, inputs: unknown[], compute: () => T): T {
  let facts = remembered.get(subject);
  if (!facts) {
    facts = new Map();
    remembered.set(subject, facts);
  }
  const known = facts.get(name);
  if (known?.inputs.length === inputs.length && inputs.every((input, index) => input === known.inputs[index]))
    return known.value as T;
  const value = compute();
  facts.set(name, { inputs, value });
  return value;
}
