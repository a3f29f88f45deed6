//! The pattern that Open takes from a printout, with its guesses and their alternatives.

use super::Printout;
use super::figure::{Figure, Form};
use super::marks::Basis;
use super::ruling::Cut;
use super::trust::Trust;
use crate::base::{Cells, Edges, Result, Size, Topology};
use crate::format::choice::ReadingChoice;
use crate::format::draft::Draft;
use crate::format::pattern::Pattern;

/// Decides between a printout and `filed`, which is what a file format's reader made of its text.
pub fn weigh(
    printout: &Printout,
    filed: Result<Pattern>,
    choice: ReadingChoice,
    mut draft: Draft,
) -> Result<Pattern> {
    let Some(figure) = printout.figures.get(choice.board) else { return filed };
    let cut = chosen_cut(figure, choice)?;
    let mut pattern = match (filed, printout.trust) {
        (filed, Trust::None) | (filed @ Ok(_), Trust::Fallback) => return filed,
        // It has kept the file's name, rule and comments.
        (Ok(filed), _) if choice == ReadingChoice::default() && agree(&filed, &cut, printout)? => {
            filed
        }
        (filed, _) => {
            if let Ok(filed) = &filed {
                draft.rule.get_or_insert_default().rule = filed.rule.clone();
            }
            if printout.has_other_text && figure.form != Form::Listed {
                draft.warn(&format!(
                    "the board was read from line {}, and the text around it was left out",
                    figure.line
                ));
            }
            if printout.trust == Trust::Fallback {
                draft.warn("the rows are not all alike, so see that the board is whole");
            }
            if choice == (ReadingChoice { board: choice.board, ..ReadingChoice::default() }) {
                guesses(figure, &cut).for_each(|guess| draft.warn(&guess));
            }
            pattern_of(cut.clone(), figure.form, draft)?
        }
    };
    let is_telling = cut.cells.population() > 2;
    if is_telling && choice.cut == 0 && !cut.ruling.is_wide() && other_width(figure, 0).is_some() {
        pattern
            .warnings
            .push("each character was read as a cell, but the cells may be wider".into());
    }
    if figure.form == Form::Ragged && has_empty_row(&cut) {
        pattern.warnings.push("the blank lines were read as empty rows of one board".into());
    }
    pattern.place_among(printout.figures.len(), choice);
    offer_others(figure, choice, &mut pattern);
    Ok(pattern)
}

fn has_empty_row(cut: &Cut) -> bool {
    cut.cells.strips().windows(2).any(|pair| pair[1].y - pair[0].y > 1)
}

fn chosen_cut(figure: &Figure, choice: ReadingChoice) -> Result<Cut> {
    let cut = figure.cuts.get(choice.cut).unwrap_or(figure.likeliest());
    let cut = if choice.is_swapped { cut.swapped()?.unwrap_or(cut.clone()) } else { cut.clone() };
    if choice.is_transposed { cut.transposed() } else { Ok(cut) }
}

fn agree(filed: &Pattern, cut: &Cut, printout: &Printout) -> Result<bool> {
    let Cells::Listed(cells) = &filed.cells else { return Ok(false) };
    let has_joined_boards = printout.figures.len() > 1
        && filed.topology.size().is_some_and(|size| Some(size) != cut.size);
    Ok(match printout.figures[0].form {
        Form::Listed => {
            cells.population() == cut.cells.population()
                && (*cells == cut.cells
                    || filed.topology != Topology::Plane && !filed.warnings.is_empty())
        }
        _ => cells.at_origin()? == cut.cells.at_origin()? && !has_joined_boards,
    })
}

fn guesses(figure: &Figure, Cut { marks, ruling, .. }: &Cut) -> impl Iterator<Item = String> {
    let legend = marks.legend();
    let is_digit =
        marks.is_sparse() && marks.alive.as_ref().is_some_and(|it| it.trim().parse::<u8>().is_ok());
    [
        figure.guess.clone(),
        (marks.basis == Basis::Rarer)
            .then(|| format!("the rarer mark was taken for life: {legend}")),
        is_digit.then(|| format!("the board was read with {legend}")),
        ruling.is_wide().then(|| "each cell was read as more than one character wide".into()),
    ]
    .into_iter()
    .flatten()
}

fn pattern_of(
    Cut { marks, cells, size, .. }: Cut,
    form: Form,
    mut draft: Draft,
) -> Result<Pattern> {
    let fits = |size: &Size| size.width.max(size.height) <= Size::MAX_SIDE;
    if let Some(size) = size.filter(|_| form == Form::Listed || marks.are_digits()).filter(fits) {
        draft.rule.get_or_insert_default().topology = Topology::Board(size, Edges::Walls);
    }
    Ok(Pattern {
        frame: size.filter(|_| form != Form::Ragged).map(Size::rect),
        ..draft.finish(cells)
    })
}

/// Another of the figure's cuts that gives another shape, and that a program might have meant.
fn other_width(figure: &Figure, taken: usize) -> Option<usize> {
    let shape = |cut: &Cut| cut.cells.at_origin().ok();
    let is_plaintext = |cut: &Cut| matches!(cut.marks.alive.as_deref(), Some("OO" | "oo"));
    let own = shape(figure.cuts.get(taken)?);
    figure.cuts.iter().position(|cut| shape(cut) != own && !is_plaintext(cut))
}

fn offer_others(figure: &Figure, choice: ReadingChoice, pattern: &mut Pattern) {
    let marks = &figure.likeliest().marks;
    if marks.can_swap() && (marks.basis != Basis::Certain || choice.is_swapped) {
        pattern.offer(
            "Swap alive and dead",
            ReadingChoice { is_swapped: !choice.is_swapped, ..choice },
        );
    }
    if figure.form == Form::Listed {
        pattern.offer(
            "Swap rows and columns",
            ReadingChoice { is_transposed: !choice.is_transposed, ..choice },
        );
    }
    if let Some(cut) = other_width(figure, choice.cut) {
        let label = if figure.cuts[cut].ruling.is_wide() {
            "Read wider cells"
        } else {
            "Read each character as a cell"
        };
        pattern.offer(label, ReadingChoice { cut, ..choice });
    }
}
