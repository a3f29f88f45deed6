//! The CSV of an experiment's runs, which also names all that is needed to repeat them.

use super::design::ExperimentDesign;
use super::results::ExperimentResults;
use super::timing::Timing;
use crate::base::{Decimal, JobContext, Result, ensure_memory, every_digit};
use crate::format::table;
use crate::run::{Exporter, Run};
use crate::settings::Value;
use crate::world::{Zone, ZoneShape};

/// Their texts can be long, so only the first row has them.
const FIRST_ROW_COLUMNS: [&str; 3] = ["zones", "rules", "link"];
/// More than the headings and the first row take, with the longest Workshop text.
const FIRST_ROW_BYTES: usize = 256 * 1024;
const WORK_PER_FIELD: u64 = 2000;
const LONGEST_NUMBER: usize = 24;

impl ExperimentResults {
    /// One row for each finished run, or for each point of its curves. `board` is the design's own.
    pub async fn runs_csv(&self, board: Run, context: &JobContext) -> Result<String> {
        let design = &*self.design;
        let headings = headings(design);
        let rows = self.done() * design.points();
        ensure_memory(rows * headings.len() * LONGEST_NUMBER)?;
        let work_per_row = WORK_PER_FIELD * design.outcomes.len() as u64;
        let mut csv = table::csv([headings]);
        let mut last_fields = first_row_fields(board, context).await?;
        for condition in 0..design.conditions() {
            let (varied, fixed) =
                (varied_fields(design, condition), fixed_fields(design, condition)?);
            context.spend(20 * WORK_PER_FIELD).await;
            for (run, result) in self.finished_in(condition) {
                let seed = design.condition_and_seed(run).1;
                for point in 0..design.points() {
                    csv += &format!("{},{varied}{seed},{},", design.spec.name, design.steps);
                    csv.extend(design.timing.step_of(point).map(|step| format!("{step},")));
                    for (index, outcome) in design.outcomes.iter().enumerate() {
                        csv.extend(self.value(result, index, point).map(|value| {
                            match outcome.kind.is_of_measure() {
                                true => every_digit(value),
                                false => Decimal(value).to_string(),
                            }
                        }));
                        csv.push(',');
                    }
                    csv.extend([&fixed, &*last_fields]);
                    last_fields = ",,\n".into();
                    context.spend(work_per_row).await;
                }
            }
            context.report(condition as f64 / design.conditions() as f64);
        }
        Ok(csv)
    }
}

/// The link that repeats the experiment, if `file` is the CSV of one's runs. A spreadsheet may have
/// saved it again, with other separators, quotes or columns.
pub fn link_in_runs_csv(file: &[u8]) -> Option<&str> {
    let start = &file[..file.len().min(FIRST_ROW_BYTES)];
    let is_separator = |byte: &u8| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\r' | b'\n');
    let mut fields = start.split(is_separator).map(<[u8]>::trim_ascii);
    fields.find(|field| field.eq_ignore_ascii_case(b"step_limit"))?;
    str::from_utf8(fields.find(|field| field.starts_with(b"scene="))?).ok()
}

/// A Workshop text may give a slider or an outcome the name of another column. It then gets a prefix.
pub(super) fn headings(design: &ExperimentDesign) -> Vec<String> {
    let step = design.timing.interval().map(|_| "step");
    let of_run: Vec<_> = ["seed", "step_limit"].into_iter().chain(step).collect();
    let last: Vec<_> = ["average_from", "version"].into_iter().chain(FIRST_ROW_COLUMNS).collect();
    let mut headings = vec![String::from("world")];
    let add = |headings: &mut Vec<String>, name: &str, prefix| {
        let mut name = name.to_owned();
        while headings.contains(&name) || of_run.contains(&&*name) || last.contains(&&*name) {
            name.insert_str(0, prefix);
        }
        headings.push(name);
    };
    design.varied.iter().for_each(|it| add(&mut headings, &it.setting.name, "setting_"));
    headings.extend(of_run.iter().map(|&name| name.into()));
    design.outcomes.iter().for_each(|it| add(&mut headings, &it.name, "final_"));
    design.fixed(&design.settings).for_each(|(it, _)| add(&mut headings, &it.name, "setting_"));
    headings.extend(last.iter().map(|&name| name.into()));
    headings
}

fn varied_fields(design: &ExperimentDesign, condition: usize) -> String {
    design.values_of(condition).map(|(varied, index)| field(&varied.values[index])).collect()
}

fn fixed_fields(design: &ExperimentDesign, condition: usize) -> Result<String> {
    let settings = design.settings_for(condition)?;
    let mut fields: String = design.fixed(&settings).map(|(_, value)| field(value)).collect();
    if let Timing::MeanFrom(step) = design.timing {
        fields += &step.to_string();
    }
    Ok(fields + concat!(",", env!("CARGO_PKG_VERSION"), ","))
}

/// A value and the comma after it. A rule's name is the user's own text.
fn field(value: &Value) -> String {
    match value {
        Value::Number(_) | Value::Switch(_) => format!("{value},"),
        _ => table::text_csv(vec![vec![value.to_string()]]).replace('\n', ","),
    }
}

/// The rules are a JSON string, as in a scene, so that each row is one line.
async fn first_row_fields(mut board: Run, context: &JobContext) -> Result<String> {
    // The file is then the same, whatever colours and speed the user chose.
    board.copy_display_settings(&board.spec.default_settings());
    let describe = |zone: &Zone| {
        let size = match zone.shape {
            ZoneShape::Disc(radius) => format!("radius {radius}"),
            ZoneShape::Rectangle { width, height } => format!("size {width} {height}"),
        };
        format!("{} at {} {} {size}", board.spec.kind_of(zone).name, zone.centre.x, zone.centre.y)
    };
    let zones = match board.world.arranged_zones() {
        Some(zones) if zones.list.is_empty() => "none".into(),
        Some(zones) => zones.list.iter().map(describe).collect::<Vec<_>>().join("; "),
        None if board.spec.zone_kinds.is_empty() => String::new(),
        None => "usual".into(),
    };
    let rules = board.spec.rules_text.as_ref().map(|it| serde_json::to_string(&it.text));
    let link = Exporter { run: &board, framing: None }.link(context).await?;
    Ok(table::text_csv(vec![vec![zones, rules.transpose()?.unwrap_or_default(), link]]))
}
