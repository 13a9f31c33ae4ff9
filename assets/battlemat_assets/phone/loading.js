// Whatever fails to load is tried again, for as long as it is wanted.

export const RETRY_MS = 1000;

export function loadPicture(image, name, isWanted) {
  image.onerror = () => setTimeout(() => isWanted() && (image.src = name), RETRY_MS);
  image.src = name;
  return image;
}

export async function loadJson(name) {
  for (;;) {
    try {
      return await (await fetch(name)).json();
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
