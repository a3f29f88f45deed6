//! Rules known by name, and the families of rules that Lifetank can only name.

/// Well-known rules, as name and canonical notation.
pub const NAMED_RULES: &[(&str, &str)] = &[
    ("Life", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Day & Night", "B3678/S34678"),
    ("Seeds", "B2/S"),
    ("Life without Death", "B3/S012345678"),
    ("Maze", "B3/S12345"),
    ("Coral", "B3/S45678"),
    ("Diamoeba", "B35678/S5678"),
    ("Anneal", "B4678/S35678"),
    ("Morley", "B368/S245"),
    ("2x2", "B36/S125"),
    ("Replicator", "B1357/S1357"),
    ("Just Friends", "B2-a/S12"),
    ("tlife", "B3/S2-i34q"),
];

/// Names that are understood but not offered.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("Conway", "B3/S23"),
    ("Conway's", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("Conway's Game of Life", "B3/S23"),
    ("Game of Life", "B3/S23"),
    ("Day and Night", "B3678/S34678"),
    ("Move", "B368/S245"),
    ("Mazectric", "B3/S1234"),
    ("34 Life", "B34/S34"),
    ("DryLife", "B37/S23"),
    ("Pedestrian Life", "B38/S23"),
];

/// The notation of a named rule. Case, spaces and punctuation make no difference.
pub fn notation_of(name: &str) -> Option<&'static str> {
    let name = essence(name);
    let mut known = NAMED_RULES.iter().chain(OTHER_NAMES);
    known.find(|(known, _)| essence(known) == name).map(|&(_, notation)| notation)
}

/// The unsupported family whose notation `text` is written in, if any.
pub fn foreign_family(text: &str) -> Option<&'static str> {
    let lower = text.to_ascii_lowercase();
    let starts_with_numbered = |letter: char| {
        lower.strip_prefix(letter).is_some_and(|rest| rest.starts_with(|c: char| c.is_numeric()))
    };
    let before_last_number = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let ends_with_states = before_last_number != text && before_last_number.ends_with(['C', 'G']);
    let has_three_parts = text.split('/').count() == 3;
    let is_all_numbers = text.split(',').all(|number| number.parse::<u32>().is_ok());

    if lower.starts_with("map") {
        Some("non-isotropic MAP")
    } else if starts_with_numbered('r') || is_all_numbers && text.split(',').count() == 5 {
        Some("Larger than Life")
    } else if has_three_parts || ends_with_states || starts_with_numbered('g') {
        Some("Generations")
    } else if starts_with_numbered('w') {
        Some("one-dimensional Wolfram")
    } else if starts_with_numbered('m') || lower.starts_with("ms,d") {
        Some("Margolus")
    } else if lower.starts_with("3d") {
        Some("three-dimensional")
    } else if ["history", "super", "investigator"].iter().any(|end| lower.ends_with(end)) {
        Some("multi-state History, Super and Investigator")
    } else {
        None
    }
}

fn essence(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
