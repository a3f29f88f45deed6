//! Reads back what an SVG shows.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lifetank::base::Color;
use std::io::Read;

/// The value of the attribute `name` on each `tag` element.
pub fn attributes<'a>(svg: &'a str, tag: &str, name: &str) -> Vec<&'a str> {
    let value = |element: &'a str| element.split(&format!(" {name}=\"")).nth(1)?.split('"').next();
    svg.split('<').filter(|element| element.starts_with(tag)).filter_map(value).collect()
}

/// What each `text` element says, still escaped.
pub fn texts(svg: &str) -> Vec<&str> {
    let elements = svg.split('<').filter(|element| element.starts_with("text "));
    elements.map(|element| element.split_once('>').unwrap().1).collect()
}

/// The pixels of each embedded PNG, by row.
pub fn images(svg: &str) -> Vec<Vec<Vec<Color>>> {
    attributes(svg, "image", "xlink:href").into_iter().map(pixels).collect()
}

/// Only for the `data:` address of a PNG with a palette and no filters.
pub fn pixels(address: &str) -> Vec<Vec<Color>> {
    let png = STANDARD.decode(address.split_once(',').unwrap().1).unwrap();
    let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let chunk = |kind: &[u8]| {
        let start = png.windows(4).position(|bytes| bytes == kind).unwrap();
        &png[start + 4..][..number(&png[start - 4..start])]
    };
    let (width, bits) = (number(&chunk(b"IHDR")[..4]), usize::from(chunk(b"IHDR")[8]));
    let palette: Vec<_> = chunk(b"PLTE").chunks(3).map(|it| Color(number(it) as u32)).collect();
    let mut rows = Vec::new();
    flate2::read::ZlibDecoder::new(chunk(b"IDAT")).read_to_end(&mut rows).unwrap();
    let index = |row: &[u8], x: usize| (row[1 + x * bits / 8] << (x * bits % 8)) >> (8 - bits);
    let colors = |row| (0..width).map(|x| palette[usize::from(index(row, x))]).collect();
    rows.chunks(1 + (width * bits).div_ceil(8)).map(colors).collect()
}
