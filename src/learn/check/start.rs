//! Every way to read the starting board that the user's answers allow.

use super::answers::Answers;
use super::live_mark;
use super::task::{Assignment, CheckTask, SizeSource};
use crate::base::{Edges, Rect, Result, Size, fail};
use crate::format::printout::{Figure, FigureForm, FigureParse};

/// The numbers of rows and columns that are added to the smallest board, where nothing shows the
/// size.
const SPARE_SIDES: [usize; 3] = [0, 1, 8];
/// With this many live cells, a fit to wide cells is not chance.
const CELLS_THAT_SHOW_WIDTH: u64 = 8;
/// On the plane, boards past the steps are checked up to this generation.
const FURTHEST_REACH: u64 = 50;

/// One task for each reading of the start, of which there is at least one.
pub fn tasks(
    assignment: Assignment,
    start: &Figure,
    output: &[Figure],
    answers: &Answers,
) -> Result<Vec<CheckTask>> {
    let reach = assignment.steps.max(FURTHEST_REACH.min(output.len() as u64));
    let likeliest = start.likeliest();
    let shows_width = likeliest.cell_width.is_wide()
        && likeliest.cells.population() >= CELLS_THAT_SHOW_WIDTH
        && answers.columns.is_none();
    let mut parses = Vec::new();
    for parse in if shows_width { &start.parses[..1] } else { &start.parses } {
        let with_marks = live_mark::start_parses(parse, answers.alive.as_deref())?;
        parses.extend(with_marks.into_iter().map(|parse| (parse, false)));
    }
    let is_drawn = output.iter().any(|figure| figure.form != FigureForm::Listed);
    if start.form == FigureForm::Listed && (is_drawn || likeliest.size.is_none()) {
        parses.push((likeliest.transposed()?, true));
    }
    let mut tasks = Vec::new();
    for (parse, is_transposed) in parses {
        for (size, size_source) in sizes(assignment, &parse, start.form, output, answers) {
            let (form, title) = (start.form, start.title.unwrap_or(0));
            let task = assignment.task(parse.clone(), size, reach);
            tasks.push(task.map(|task| CheckTask {
                size_source,
                form,
                title,
                is_transposed,
                ..task
            }));
        }
    }
    if tasks.is_empty() {
        fail!("the starting board does not fit the rows and columns that were given");
    }
    match tasks.iter().any(Result::is_ok) {
        true => Ok(tasks.into_iter().flatten().collect()),
        false => tasks.into_iter().collect(),
    }
}

/// The sizes that the board may have. `None` is the plane.
fn sizes(
    assignment: Assignment,
    start: &FigureParse,
    form: FigureForm,
    output: &[Figure],
    answers: &Answers,
) -> Vec<(Option<Size>, SizeSource)> {
    let bounds = start.cells.bounds().unwrap_or_default();
    let suits = |size: &Size| {
        answers.applied_to(*size) == *size && start.cells.clipped(size.rect()) == start.cells
    };
    let suitable = |sizes: Vec<Size>, source| {
        Vec::from_iter(sizes.into_iter().filter(suits).map(|size| (Some(size), source)))
    };
    let shown = |parse: &FigureParse, form| {
        parse.size.filter(|_| matches!(form, FigureForm::Rectangle | FigureForm::Listed))
    };
    if let Some(size) = shown(start, form) {
        let on_board = suitable(vec![size], SizeSource::Stated).into_iter();
        return on_board.map(|(size, source)| (assignment.edges.and(size), source)).collect();
    }
    if assignment.edges.is_none() {
        return vec![(None, SizeSource::Stated)];
    }
    if answers.rows.is_some() && answers.columns.is_some() {
        return suitable(vec![answers.applied_to(Size::new(0, 0))], SizeSource::Stated);
    }
    // No board has negative coordinates.
    if bounds.left.min(bounds.top) < 0 {
        let has_walls = assignment.edges == Some(Edges::Walls);
        return vec![(None, if has_walls { SizeSource::Stated } else { SizeSource::Tried })];
    }
    let last = output.last().into_iter();
    let printed = last.flat_map(|it| it.parses.iter().filter_map(|parse| shown(parse, it.form)));
    let printed = suitable(printed.collect(), SizeSource::Output);
    if !printed.is_empty() {
        return printed;
    }
    let alike = output
        .iter()
        .flat_map(|it| &it.parses)
        .filter(|parse| parse.cell_width == start.cell_width);
    let used = alike.filter_map(|parse| parse.cells.bounds()).fold(bounds, Rect::union);
    // One drawn figure may hold several boards, so its height says nothing.
    let bottom = if form == FigureForm::Listed { used.bottom() } else { bounds.bottom() };
    let heights = SPARE_SIDES.map(|spare| bottom.max(1) as usize + spare);
    let mut tried = Vec::new();
    for height in start.size.map(|size| size.height).into_iter().chain(heights) {
        for spare in SPARE_SIDES {
            let size = answers.applied_to(Size::new(used.right().max(1) as usize + spare, height));
            if !tried.contains(&size) {
                tried.push(size);
            }
        }
    }
    suitable(tried, SizeSource::Tried)
}
