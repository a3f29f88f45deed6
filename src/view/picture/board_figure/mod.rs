//! A figure of a board for a report: one generation or a strip of several, of one run or more, at
//! one scale and under one legend.

mod generations;
mod layout;
mod legend;
mod print_look;
mod resolution;
mod thumbnail;

pub use generations::{read_generations, suggested_generations};
pub use thumbnail::thumbnail;

use super::painted_cells::PaintedCells;
use super::projection::Projection;
use super::svg::{Annotations, BoardSvg, drawn_area, painted_area};
use crate::base::{JobContext, Rect, Result, grouped};
use crate::figure::{Figure, LegendItem, MARGIN, Paper, Sheet, TextStyle, px};
use crate::run::Run;
use crate::view::run_heading::board_name;
use layout::Layout;
use resolution::Resolution;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A shape takes about 50 bytes, and reports store their figures.
const MAX_SHAPES: usize = 12_000;
/// The share of the progress bar that reaching the generations takes.
const STEPPING_SHARE: f64 = 0.8;
/// In pixels. Zones' names would hide much of a narrower board, so they are not repeated there.
const WIDE_BOARD: f64 = 240.0;
const MAX_HEADING_LINES: usize = 4;

pub struct LabelledRun {
    /// Empty if the run is the only one.
    pub label: &'static str,
    pub run: Run,
}

/// What a figure shows beside its boards.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct BoardFigureParts {
    pub generation: bool,
    pub legend: bool,
    pub zone_names: bool,
    pub notes: bool,
}

/// Painted boards, from which figures with any parts are quickly drawn.
pub struct BoardFigure {
    title: String,
    /// The generations of the first run, then those of the next.
    boards: Vec<Board>,
    layout: Layout,
    legend: Vec<LegendItem>,
    /// How many cells a board shows, and what differs between the runs.
    small_print: Vec<String>,
}

struct Board {
    run_label: &'static str,
    generation: u64,
    /// Whether the board before it in the run has the same kinds of zone.
    repeats_zones: bool,
    svg: BoardSvg,
}

impl BoardFigure {
    /// `generations` rise. The last of the runs gives the title.
    pub async fn paint(
        runs: Vec<LabelledRun>,
        generations: Vec<u64>,
        differences: Vec<String>,
        context: &JobContext,
    ) -> Result<Self> {
        let title = board_name(&runs[runs.len() - 1].run).into();
        let stepping = context.stage(0.0..STEPPING_SHARE);
        let copies = copies_at(&runs, &generations, &stepping).await?;

        let area = common_area(&copies);
        let lattices: Vec<_> = copies.iter().map(|run| run.world.lattice()).collect();
        let layout = Layout::new(runs.len(), generations.len(), area, &lattices);
        let resolution = Resolution::new(&copies, area, layout.scale);
        let mut painted = Vec::new();
        for run in &copies {
            let one_cell = Rect::of_cell(run.world.limits().nearest(area.corner()));
            let cells = if is_empty_plane(run) { one_cell } else { painted_area(run) };
            let look = print_look::of(run, layout.scale);
            painted.push(resolution.paint(run, cells, look, context).await?);
        }
        let has_shapes = painted.iter().all(|it| print_look::suits_shapes(&it.look, layout.scale))
            && painted.iter().map(PaintedCells::shape_count).sum::<usize>() <= MAX_SHAPES;

        let (mut boards, drawing) = (Vec::new(), context.stage(STEPPING_SHARE..1.0));
        for (index, (run, cells)) in copies.iter().zip(&mut painted).enumerate() {
            drawing.report(index as f64 / copies.len() as f64);
            print_look::adapt_to_cells(&mut cells.look, layout.scale, has_shapes);
            let projection = Projection { area, lattice: cells.lattice, scale: layout.scale };
            boards.push(Board {
                run_label: runs[index / generations.len()].label,
                generation: run.generation,
                repeats_zones: index % generations.len() > 0
                    && zone_names(run).eq(zone_names(&copies[index - 1])),
                svg: BoardSvg::new(
                    run,
                    projection,
                    cells,
                    &cells.to_svg(has_shapes, context).await,
                ),
            });
        }
        let legend = legend::items(&copies, &painted, has_shapes);
        let small_print = [vec![resolution.describe(&copies, area)], differences].concat();
        Ok(Self { title, boards, layout, legend, small_print })
    }

    /// The parts that there is anything to show for.
    pub fn available_parts(&self) -> BoardFigureParts {
        BoardFigureParts {
            generation: true,
            legend: true,
            zone_names: self.boards.iter().any(|board| board.svg.has_zones()),
            notes: self.boards.iter().any(|board| board.svg.has_notes()),
        }
    }

    pub fn draw(&self, parts: BoardFigureParts) -> Figure {
        let (mut sheet, style) = (Sheet::new(Paper::PRINT, &self.title, ""), TextStyle::LABEL);
        let Layout { rows, column_width, board_height, .. } = &self.layout;
        let annotations = |board: &Board| Annotations {
            font_size: if self.boards.len() == 1 { style.size } else { TextStyle::NOTE.size },
            has_border: true,
            has_zone_names: parts.zone_names
                && (!board.repeats_zones || *column_width >= WIDE_BOARD),
            has_notes: parts.notes,
        };
        for row in rows {
            let heading = |&index: &usize| {
                let heading = self.boards[index].heading(parts.generation);
                style.wrap(&heading, *column_width, MAX_HEADING_LINES)
            };
            let headings: Vec<_> = row.iter().map(heading).collect();
            let lines = headings.iter().map(Vec::len).max().unwrap_or(0);
            let heading_top = sheet.reserve(lines as f64 * style.line_height() + 2.0);
            let top = px(sheet.reserve(board_height + layout::GAP / 2.0));
            for (column, (&index, heading)) in row.iter().zip(&headings).enumerate() {
                let left = MARGIN + column as f64 * (column_width + layout::GAP);
                sheet.lines(left, heading_top, heading, style);
                let board = &self.boards[index];
                let (left, svg) = (px(left), board.svg.to_svg(annotations(board)));
                sheet.push(&format!(r#"<g transform="translate({left} {top})">{svg}</g>"#));
            }
        }
        if parts.legend {
            sheet.legend(&self.legend);
            self.small_print.iter().for_each(|note| sheet.note(note));
        }
        sheet.finish()
    }
}

impl Board {
    fn heading(&self, has_generation: bool) -> String {
        let generation = grouped(self.generation);
        match self.run_label {
            label if !has_generation => label.into(),
            "" => format!("Generation {generation}"),
            label => format!("{label}, generation {generation}"),
        }
    }
}

/// Each run at each generation, without shading.
async fn copies_at(
    runs: &[LabelledRun],
    generations: &[u64],
    context: &JobContext,
) -> Result<Vec<Run>> {
    let (mut copies, share) = (Vec::new(), 1.0 / runs.len() as f64);
    for (index, LabelledRun { label, run }) in runs.iter().enumerate() {
        let stage = context.stage(index as f64 * share..(index + 1) as f64 * share);
        let reached = run.copies_at(generations, &stage).await;
        copies.extend(reached.map_err(|it| if label.is_empty() { it } else { it.within(label) })?);
    }
    copies.iter_mut().for_each(print_look::remove_shading);
    Ok(copies)
}

/// The smallest area that shows every board.
fn common_area(runs: &[Run]) -> Rect {
    let areas = runs.iter().filter(|run| !is_empty_plane(run)).map(drawn_area);
    areas.reduce(Rect::union).unwrap_or_else(|| drawn_area(&runs[0]))
}

/// Such a board has no area of its own, and is shown in that of the others.
fn is_empty_plane(run: &Run) -> bool {
    run.world.is_infinite() && run.world.population() == 0
}

fn zone_names(run: &Run) -> impl Iterator<Item = &String> {
    run.zones().iter().map(|zone| &run.spec.kind_of(zone).label)
}
