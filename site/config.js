// The addresses that the build wrote into the page.

/**
 * @type {{
 *   release: string, pyscriptUrl: string, communityUrl: string | null, brainsUrl: string,
 *   transformersUrl: string, ortMjsUrl: string, ortWasmUrl: string, iconUrl: string,
 * }}
 */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "{}");

/** @param {string} url relative to the page */
export const absolute = (url) => new URL(url, document.baseURI).href;
