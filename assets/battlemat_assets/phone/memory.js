// What outlives a reload, for this join address, where the browser keeps anything.

export function recall(name) {
  try {
    const { path, value } = JSON.parse(localStorage.getItem(name));
    return path === location.pathname ? value : null;
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify({ path: location.pathname, value }));
  } catch {
    // It then lasts until a reload.
  }
}
