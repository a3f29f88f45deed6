//! Removes what was added to a link on its way: a tracker's parameters, a sentence's punctuation
//! and line breaks.

use super::{BOARD, Link};
use crate::library;
use crate::world::RulesText;

/// Mail and social sites add parameters with these prefixes.
const TRACKERS: [&str; 10] = [
    "utm_", "fbclid=", "gclid=", "dclid=", "msclkid=", "igshid=", "mc_cid=", "mc_eid=", "mkt_tok=",
    "_hs",
];
/// A browser writes `"` and `>` as the last two.
const PUNCTUATION: [&str; 11] = [".", ",", ";", ":", "?", "!", "'", "\"", ">", "%22", "%3E"];
const BRACKETS: [(char, char); 2] = [('(', ')'), ('[', ']')];

impl Link {
    /// Cleans a link that came from a person or a message. It may be whole, or begin at its `#` or `?`.
    pub fn cleaned(link: &str) -> String {
        let link =
            without_address(link.trim()).trim_start_matches(['#', '?']).replace("&amp;", "&");
        let mut parameters: Vec<_> = link.split('&').filter_map(without_tracker).collect();
        if let Some(last) = parameters.last_mut() {
            *last = without_punctuation(last);
        }
        parameters.into_iter().map(unwrapped).collect::<Vec<_>>().join("&")
    }
}

/// What follows the `#` of an address, or its `?` if it has no fragment. A typed fragment may have
/// either mark in a value, as in `live_color=#f00`.
fn without_address(link: &str) -> &str {
    let first_name = link.split_once('=').map_or("", |(name, _)| name);
    let after = |mark| link.split_once(mark).map(|(_, rest)| rest);
    match first_name.contains(['#', '?', '/']) {
        true => after('#').or(after('?')).unwrap_or(link),
        false => link,
    }
}

/// Mail and PDF files break a packed value into lines, and a reply puts `>` before each.
fn unwrapped(parameter: &str) -> String {
    match parameter.split_once('=') {
        Some(("scene" | BOARD, _)) => {
            parameter.replace(|c: char| c.is_whitespace() || c == '>', "")
        }
        _ => parameter.into(),
    }
}

/// A tracker may be joined on with `?`, as if the link had no fragment.
fn without_tracker(parameter: &str) -> Option<&str> {
    let is_tracker = |text: &str| TRACKERS.iter().any(|start| text.starts_with(start));
    let own = match parameter.rsplit_once('?') {
        Some((own, added)) if is_tracker(added) => own,
        _ => parameter,
    };
    Some(own).filter(|own| !is_tracker(own))
}

fn without_punctuation(mut parameter: &str) -> &str {
    let Some((name, value)) = form_urlencoded::parse(parameter.as_bytes()).next() else {
        return parameter;
    };
    let own_marks: &[&str] = match &*name {
        // A dot is a dead cell in a picture, and `!` ends RLE.
        "pattern" if value.contains('\n') => &[".", "!"],
        "pattern"
            if library::find(value.trim_end_matches(|c: char| c.is_ascii_punctuation()))
                .is_none() =>
        {
            &["!"]
        }
        RulesText::NAME if ends_in_prose(&value) => return parameter,
        _ => &[],
    };
    let decoded = format!("{name}{value}");
    let mut unmatched = BRACKETS.map(|(opening, closing)| {
        decoded.matches(closing).count().saturating_sub(decoded.matches(opening).count())
    });
    loop {
        let mut marks = PUNCTUATION.iter().filter(|mark| !own_marks.contains(mark));
        let bracket = BRACKETS.iter().position(|&(_, closing)| parameter.ends_with(closing));
        if let Some(rest) = marks.find_map(|mark| parameter.strip_suffix(mark)) {
            parameter = rest;
        } else if let Some(kind) = bracket.filter(|&kind| unmatched[kind] > 0) {
            unmatched[kind] -= 1;
            parameter = &parameter[..parameter.len() - 1];
        } else {
            return parameter;
        }
    }
}

/// Whether a Workshop text's last line is one in which any punctuation may stand.
fn ends_in_prose(text: &str) -> bool {
    let line = text.lines().next_back().unwrap_or("").trim_start().to_ascii_lowercase();
    line.contains("//") || line.starts_with("about ") || line.starts_with("world ")
}
