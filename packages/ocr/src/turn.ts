const PGM_HEADER = /^P5\n(\d{1,6}) (\d{1,6})\n255\n/;

/** A PGM file turned a quarter clockwise, or nothing for another format. Tesseract's own turning cuts off the ends. */
export function turned(image: Buffer): Buffer | undefined {
  const match = PGM_HEADER.exec(image.toString("latin1", 0, 32));
  if (!match) return undefined;
  const [width, height] = [Number(match[1]), Number(match[2])];
  const start = match[0].length;
  const result = Buffer.alloc(image.length);
  result.write(`P5\n${height} ${width}\n255\n`);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) result[start + x * height + (height - 1 - y)] = image[start + y * width + x] ?? 0;
  }
  return result;
}
