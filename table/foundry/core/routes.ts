/** A path under the route prefix, which here is wherever the page is served from. */
export const getRoute = (path: string): string =>
  new URL(path.replace(/^\/+/, ""), document.baseURI).pathname;

async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return response;
}

export const fetchText = async (path: string): Promise<string> => (await fetchFile(path)).text();

export const fetchJSON = async <T>(path: string): Promise<T> => (await fetchFile(path)).json() as Promise<T>;

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
