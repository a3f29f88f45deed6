//! The generation that a title such as `Generation 3` or `After 3 steps` gives a board.

use super::figure::Figure;
use super::lines::PrintedLine;

const NOUNS: [&str; 8] =
    ["generation", "gen", "step", "iteration", "iter", "tick", "round", "turn"];

/// Gives each figure the nearest title between it and the figure before.
pub fn assign(lines: &[PrintedLine], figures: &mut [Figure]) {
    let mut end = 0;
    for figure in figures.iter_mut() {
        // A title may stand before a colon on the figure's own first line.
        let own = lines[figure.line_range.start].text.rsplit_once(':').map(|(title, _)| title);
        let above = lines[end.min(figure.line_range.start)..figure.line_range.start].iter().rev();
        figure.title = own.into_iter().chain(above.map(|line| &line.text[..])).find_map(number_in);
        end = figure.line_range.end;
    }
    // A number below the last board and none above the first: each belongs to the board above it.
    let are_footers = figures.first().is_some_and(|first| first.title.is_none())
        && lines[end..].iter().any(|line| number_in(&line.text).is_some());
    if are_footers {
        figures.iter_mut().for_each(|figure| figure.title = None);
    }
}

/// The generation that a line gives as a title. A prompt with a typed number is not a title.
fn number_in(line: &str) -> Option<u64> {
    let line = line.rsplit('?').next()?.to_ascii_lowercase();
    let is_prompt = line.contains("enter");
    let line = if is_prompt { line.split_once(':')?.1 } else { &line };
    let words = line.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    (0..words.len())
        .rev()
        .find_map(|at| match words[at..] {
            ["after", number, noun, ..] if NOUNS.contains(&noun.trim_end_matches('s')) => {
                number.parse().ok()
            }
            [noun, number, ..] if NOUNS.contains(&noun) => number.parse::<u32>().ok(),
            _ => None,
        })
        .map(u64::from)
}
