//! The pattern that Open takes from a printout, with its guesses and their alternatives.

use super::Printout;
use super::cell_width::FigureParse;
use super::figure::{Figure, FigureForm};
use super::marks::MarkCertainty;
use super::precedence::Precedence;
use crate::base::{Cells, Edges, Result, Size, Topology};
use crate::format::builder::PatternBuilder;
use crate::format::choice::ReadingChoice;
use crate::format::pattern::Pattern;

/// Chooses between the printout and `from_format`, which is the text as a file format's reader read
/// it.
pub fn choose_pattern(
    printout: &Printout,
    from_format: Result<Pattern>,
    choice: ReadingChoice,
    mut builder: PatternBuilder,
) -> Result<Pattern> {
    let Some(figure) = printout.figures.get(choice.board) else { return from_format };
    let parse = chosen_parse(figure, choice)?;
    let mut pattern = match (from_format, printout.precedence) {
        (from_format, Precedence::None) | (from_format @ Ok(_), Precedence::Fallback) => {
            return from_format;
        }
        // If the two agree, the format's reading wins, as it has the file's name, rule and
        // comments.
        (Ok(from_format), _)
            if choice == ReadingChoice::default() && agree(&from_format, &parse, printout)? =>
        {
            from_format
        }
        (from_format, _) => {
            if let Ok(from_format) = &from_format {
                builder.rule.get_or_insert_default().rule = from_format.rule.clone();
            }
            if printout.has_other_text && figure.form != FigureForm::Listed {
                builder.warn(&format!(
                    "the board was read from line {}, and the text around it was left out",
                    figure.line
                ));
            }
            if printout.precedence == Precedence::Fallback {
                builder.warn("the rows are not all alike, so see that the board is whole");
            }
            if choice == (ReadingChoice { board: choice.board, ..ReadingChoice::default() }) {
                guesses(figure, &parse).for_each(|guess| builder.warn(&guess));
            }
            pattern_of(parse.clone(), figure.form, builder)?
        }
    };
    let has_enough_cells = parse.cells.population() > 2;
    if has_enough_cells
        && choice.parse == 0
        && !parse.cell_width.is_wide()
        && other_width(figure, 0).is_some()
    {
        pattern
            .warnings
            .push("each character was read as a cell, but the cells may be wider".into());
    }
    if figure.form == FigureForm::Ragged && has_empty_row(&parse) {
        pattern.warnings.push("the blank lines were read as empty rows of one board".into());
    }
    pattern.offer_other_boards(printout.figures.len(), choice);
    offer_others(figure, choice, &mut pattern);
    Ok(pattern)
}

fn has_empty_row(parse: &FigureParse) -> bool {
    parse.cells.strips().windows(2).any(|pair| pair[1].y - pair[0].y > 1)
}

fn chosen_parse(figure: &Figure, choice: ReadingChoice) -> Result<FigureParse> {
    let parse = figure.parses.get(choice.parse).unwrap_or(figure.likeliest());
    let parse =
        if choice.is_swapped { parse.swapped()?.unwrap_or(parse.clone()) } else { parse.clone() };
    if choice.is_transposed { parse.transposed() } else { Ok(parse) }
}

fn agree(from_format: &Pattern, parse: &FigureParse, printout: &Printout) -> Result<bool> {
    let Cells::Listed(cells) = &from_format.cells else { return Ok(false) };
    let has_joined_boards = printout.figures.len() > 1
        && from_format.topology.size().is_some_and(|size| Some(size) != parse.size);
    Ok(match printout.figures[0].form {
        FigureForm::Listed => {
            cells.population() == parse.cells.population()
                && (*cells == parse.cells
                    || from_format.topology != Topology::Plane && !from_format.warnings.is_empty())
        }
        _ => cells.at_origin()? == parse.cells.at_origin()? && !has_joined_boards,
    })
}

fn guesses(
    figure: &Figure,
    FigureParse { marks, cell_width, .. }: &FigureParse,
) -> impl Iterator<Item = String> {
    let legend = marks.legend();
    let is_digit =
        marks.is_sparse() && marks.alive.as_ref().is_some_and(|it| it.trim().parse::<u8>().is_ok());
    [
        figure.guess.clone(),
        (marks.certainty == MarkCertainty::Rarer)
            .then(|| format!("the rarer mark was taken for life: {legend}")),
        is_digit.then(|| format!("the board was read with {legend}")),
        cell_width.is_wide().then(|| "each cell was read as more than one character wide".into()),
    ]
    .into_iter()
    .flatten()
}

fn pattern_of(
    FigureParse { marks, cells, size, .. }: FigureParse,
    form: FigureForm,
    mut builder: PatternBuilder,
) -> Result<Pattern> {
    let fits = |size: &Size| size.width.max(size.height) <= Size::MAX_SIDE;
    if let Some(size) =
        size.filter(|_| form == FigureForm::Listed || marks.are_digits()).filter(fits)
    {
        builder.rule.get_or_insert_default().topology = Topology::Board(size, Edges::Walls);
    }
    Ok(Pattern {
        frame: size.filter(|_| form != FigureForm::Ragged).map(Size::rect),
        ..builder.finish(cells)
    })
}

/// The index of another parse of the figure that gives a different shape and is plausible.
fn other_width(figure: &Figure, taken: usize) -> Option<usize> {
    let shape = |parse: &FigureParse| parse.cells.at_origin().ok();
    let is_plaintext =
        |parse: &FigureParse| matches!(parse.marks.alive.as_deref(), Some("OO" | "oo"));
    let own = shape(figure.parses.get(taken)?);
    figure.parses.iter().position(|parse| shape(parse) != own && !is_plaintext(parse))
}

fn offer_others(figure: &Figure, choice: ReadingChoice, pattern: &mut Pattern) {
    let marks = &figure.likeliest().marks;
    if marks.can_swap() && (marks.certainty != MarkCertainty::Certain || choice.is_swapped) {
        pattern.offer(
            "Swap alive and dead",
            ReadingChoice { is_swapped: !choice.is_swapped, ..choice },
        );
    }
    if figure.form == FigureForm::Listed {
        pattern.offer(
            "Swap rows and columns",
            ReadingChoice { is_transposed: !choice.is_transposed, ..choice },
        );
    }
    if let Some(parse) = other_width(figure, choice.parse) {
        let label = if figure.parses[parse].cell_width.is_wide() {
            "Read wider cells"
        } else {
            "Read each character as a cell"
        };
        pattern.offer(label, ReadingChoice { parse, ..choice });
    }
}
