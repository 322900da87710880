/** A name's initial on a colour of its own, as an image that needs no request. */
export function avatarOf(name: string): string {
  const hue = [...name].reduce((sum, letter) => sum * 31 + (letter.codePointAt(0) ?? 0), 7) % 360;
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0] ?? '?';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
    <rect width="40" height="40" fill="hsl(${hue || 0} 45% 42%)"/>
    <text x="20" y="27" fill="white" font-family="sans-serif" font-size="20" text-anchor="middle">${initial}</text>
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
