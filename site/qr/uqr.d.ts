// The build puts the uqr package here, as uqr.js.

export function renderSVG(
  text: string,
  options: { ecc: string; border: number; pixelSize: number },
): string;
