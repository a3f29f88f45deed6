//! Decides which of a figure's two marks stands for a live cell.

use crate::base::quoted;

/// Marks in tiers, from those that are always dead to those that are alive beside any other.
const WEIGHTS: [&str; 4] =
    [".·∙⋅-_~`", "0FfDdN░□▢◻◽⬜○◯⚪☐▫◦💀", "⬛◼◾⚫", "1TtXxOo*#@+LAY█▓■●•"];
/// Nobody draws live cells with a mark of this weight or less.
const FAINT: usize = 1;
/// Marks up to this weight are usually dead. An unknown mark, such as a coloured square, outweighs
/// them.
const BACKGROUND: usize = 3;

/// The text that stands for a dead and for a live cell. A blank is an empty string. If a board
/// shows only one state, the other has no mark.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct CellMarks {
    pub dead: Option<String>,
    pub alive: Option<String>,
    pub certainty: MarkCertainty,
}

/// How sure the choice of the live mark is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MarkCertainty {
    #[default]
    Certain,
    /// The usual convention, which some programs reverse, as with ⬛ and ⬜ on a dark screen.
    Usual,
    /// No convention applies, so the rarer mark is taken as alive.
    Rarer,
}

impl CellMarks {
    /// Assigns states to one or two marks, given with their counts. A printout keeps its `earlier`
    /// marks.
    pub(super) fn of(counted: &[(String, usize)], earlier: Option<&Self>) -> Self {
        if let Some(same) = earlier.filter(|it| counted.iter().all(|(mark, _)| it.has(mark))) {
            return same.clone();
        }
        let [one, other] = counted else {
            let mark = counted.first().map(|(mark, _)| mark.clone()).unwrap_or_default();
            let is_faint = weight(&mark).is_some_and(|weight| weight <= FAINT) || mark == "0";
            let certainty = if is_faint || matches!(&mark[..], "1" | "F" | "T") {
                MarkCertainty::Certain
            } else {
                MarkCertainty::Usual
            };
            return match is_background(&mark) {
                true => Self { dead: Some(mark), alive: None, certainty },
                false => Self { dead: None, alive: Some(mark), certainty },
            };
        };
        let rank = |mark: &str| weight(mark).unwrap_or(BACKGROUND + 1);
        let is_first_dead = (rank(&one.0), other.1) <= (rank(&other.0), one.1);
        let ((dead, _), (alive, _)) = if is_first_dead { (one, other) } else { (other, one) };
        let certainty = match (dead.as_str(), alive.as_str()) {
            _ if rank(dead) == rank(alive) => MarkCertainty::Rarer,
            ("0", "1") | ("F", "T") => MarkCertainty::Certain,
            _ if rank(dead) <= FAINT => MarkCertainty::Certain,
            _ => MarkCertainty::Usual,
        };
        Self { dead: Some(dead.clone()), alive: Some(alive.clone()), certainty }
    }

    /// Both marks, or the only one.
    pub fn printed(&self) -> impl Iterator<Item = &str> {
        [&self.dead, &self.alive].into_iter().flatten().map(String::as_str)
    }

    pub fn has(&self, mark: &str) -> bool {
        self.printed().any(|own| own == mark)
    }

    pub(super) fn has_symbol(&self, symbol: char) -> bool {
        self.printed().any(|own| own.contains(symbol))
    }

    pub fn is_sparse(&self) -> bool {
        self.has("")
    }

    /// Whether the marks are 0 and 1. Such a grid opens as a board of its own size.
    pub(super) fn are_digits(&self) -> bool {
        self.has("0") && (self.has("1") || self.alive.is_none())
    }

    pub fn can_swap(&self) -> bool {
        !self.is_sparse() && (self.dead.is_some() || self.alive.is_some())
    }

    pub fn swapped(&self) -> Self {
        Self { dead: self.alive.clone(), alive: self.dead.clone(), certainty: self.certainty }
    }

    /// The marks in words, such as `"X" as alive and blanks as dead`.
    pub fn legend(&self) -> String {
        let describe = |(mark, state): (&Option<String>, &str)| {
            let mark = mark.as_deref()?.trim();
            Some(format!(
                "{} as {state}",
                if mark.is_empty() { "blanks".into() } else { quoted(mark) }
            ))
        };
        let both = [(&self.alive, "alive"), (&self.dead, "dead")];
        both.into_iter().filter_map(describe).collect::<Vec<_>>().join(" and ")
    }
}

/// Whether a board of this mark alone is more likely dead than alive.
pub fn is_background(mark: &str) -> bool {
    weight(mark).is_some_and(|weight| weight <= BACKGROUND)
}

/// Whether a board of this mark alone is surely alive. `O` is the dead cell beside `X`.
pub fn is_surely_alive(mark: &str) -> bool {
    weight(mark) > Some(BACKGROUND) && !mark.contains(['O', 'o'])
}

/// The weight of a mark's heaviest character: 0 for a blank, and `None` for an unknown mark.
fn weight(mark: &str) -> Option<usize> {
    let of = |symbol| WEIGHTS.iter().position(|marks| marks.contains(symbol)).map(|at| at + 1);
    mark.trim().chars().try_fold(0, |most, symbol| Some(of(symbol)?.max(most)))
}
