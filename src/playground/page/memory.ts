// What the page keeps in the browser. One that blocks storage only forgets.
type Key = 'phone' | 'phone-size' | 'played-in';

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    return;
  }
}
