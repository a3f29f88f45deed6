//! Rules known by name, and recognition of the rule families that Lifetank cannot run.

use serde::Serialize;
use ts_rs::TS;

/// A line is a family's heading, or `name|notation|start|generation|sentence`.
const NAMED: &str = include_str!("named.txt");

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct NamedRule {
    pub family: &'static str,
    pub name: &'static str,
    /// The rule's canonical notation.
    pub notation: &'static str,
    pub sentence: &'static str,
    /// The start that shows the rule best: `soup` and a density, `patch` and its side, `cell`,
    /// `row`, or RLE.
    #[serde(skip)]
    pub start: &'static str,
    /// The generation that the rule's picture shows.
    #[serde(skip)]
    pub picture_step: u64,
}

/// The well-known rules, grouped by family.
pub fn named_rules() -> impl Iterator<Item = NamedRule> {
    let mut family = "";
    NAMED.lines().filter_map(move |line| {
        let [name, notation, start, step, sentence] = line.split('|').collect::<Vec<_>>()[..]
        else {
            family = line;
            return None;
        };
        Some(NamedRule {
            family,
            name,
            notation,
            sentence,
            start,
            picture_step: step.parse().ok()?,
        })
    })
}

/// Names that are understood but not offered.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("Conway", "B3/S23"),
    ("Conway's", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("Conway's Game of Life", "B3/S23"),
    ("Game of Life", "B3/S23"),
    ("Day and Night", "B3678/S34678"),
    ("Move", "B368/S245"),
    ("34 Life", "B34/S34"),
    ("DryLife", "B37/S23"),
    ("Pedestrian Life", "B38/S23"),
    ("Bosco", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Bugs", "R5,C0,M1,S34..58,B34..45,NM"),
];

/// The notation of a named rule. Case, spaces and punctuation make no difference.
pub fn notation_of(name: &str) -> Option<&'static str> {
    let name = normalized(name);
    let mut known =
        named_rules().map(|it| (it.name, it.notation)).chain(OTHER_NAMES.iter().copied());
    known.find(|(known, _)| normalized(known) == name).map(|(_, notation)| notation)
}

/// The unsupported family whose notation `text` is written in, if any.
pub fn unsupported_family(text: &str) -> Option<&'static str> {
    let lower = text.to_ascii_lowercase();
    let is_margolus = lower.strip_prefix('m').is_some_and(|it| it.starts_with(char::is_numeric));
    if is_margolus && lower.contains(',') || lower.starts_with("ms,d") {
        Some("Margolus rules")
    } else if is_triangular(&lower) {
        Some("triangular rules")
    } else if lower.starts_with("3d") {
        Some("three-dimensional rules")
    } else if ["jvn29", "nobili32", "hutton32"].contains(&lower.as_str()) {
        Some("von Neumann's 29-state rule and its variants")
    } else if ["super", "investigator"].iter().any(|end| lower.ends_with(end)) {
        Some("Super and Investigator rules")
    } else {
        None
    }
}

/// Whether lower-case notation is that of a triangular rule: lists of counts, in which x, y and z
/// are 10 to 12, then an L and perhaps one more letter.
fn is_triangular(notation: &str) -> bool {
    let Some((lists, kind)) = notation.rsplit_once('l') else { return false };
    let is_in_lists = |c: char| c.is_ascii_digit() || "bsxyzcg/_ ".contains(c);
    ["", "e", "v", "i", "o", "b", "r"].contains(&kind)
        && lists.contains(|c: char| c.is_ascii_digit())
        && lists.chars().all(is_in_lists)
}

fn normalized(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
