//! Replaying a class's answers against a lesson.

use super::hand_in::{self, HandIn};
use super::homework::Homework;
use crate::base::{Pacer, Result, fail, grouped, quoted};
use crate::format::lesson::{Lesson, Page};
use crate::format::{self, Contents, table};
use crate::learn::goal::judge_moves;
use crate::learn::predict::Grades;
use crate::run::{Moves, Opened, Run};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use ts_rs::TS;

const MOST_HAND_INS: usize = 1000;
const MOST_BYTES: usize = 16 << 20;

/// A file, or pasted text.
#[derive(Debug, Deserialize, TS)]
pub struct Sheet {
    pub name: String,
    #[ts(type = "Uint8Array")]
    pub bytes: ByteBuf,
}

#[derive(Debug, Serialize, TS)]
pub struct Markbook {
    /// The id and the name of each page that has a task.
    pub tasks: Vec<(u32, String)>,
    pub rows: Vec<Marks>,
    pub csv: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Marks {
    pub student: String,
    /// Why it was not marked.
    pub problem: Option<String>,
    /// One for each task.
    pub ticks: Vec<Tick>,
    pub solved: usize,
    /// What was handed in, with what the replay found of each answer.
    pub homework: Option<Homework>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Tick {
    /// `None` if there is no answer.
    pub is_solved: Option<bool>,
    pub remark: String,
}

pub async fn mark(lesson: &Lesson, sheets: Vec<Sheet>, pacer: &Pacer) -> Result<Markbook> {
    let mut rows = read(lesson, sheets, &pacer.stage(0.0..0.05)).await?;
    let tasks: Vec<_> = (1..).zip(&lesson.pages).filter(|(_, page)| page.is_task()).collect();
    let rounds = (tasks.len() * rows.len()).max(1) as f64;
    let mut stages = (0..).map(|it| 0.05 + 0.95 * f64::from(it) / rounds);
    for &(number, page) in &tasks {
        let run = board_of(page, &pacer.stage(0.0..0.0)).await;
        let run = run.map_err(|error| error.within(&format!("page {number}")))?;
        // Much of a class finds the same answer.
        let mut known: Vec<(Moves, Tick)> = Vec::new();
        for (row, start) in rows.iter_mut().zip(&mut stages) {
            let Some(homework) = &mut row.homework else { continue };
            let Some(work) = homework.work.iter_mut().find(|work| work.page == page.id) else {
                row.ticks.push(Tick { is_solved: None, remark: "No answer.".into() });
                continue;
            };
            let tick = match known.iter().find(|(moves, _)| *moves == work.moves) {
                Some((_, tick)) => tick.clone(),
                None => tick(&run, &work.moves, &pacer.stage(start..start + 0.95 / rounds)).await,
            };
            work.is_solved = tick.is_solved == Some(true);
            row.solved += usize::from(work.is_solved);
            known.push((work.moves.clone(), tick.clone()));
            row.ticks.push(tick);
            pacer.spend(10_000).await;
        }
    }
    let name = |&(number, page): &(u32, &Page)| {
        (page.id, format!("{number}. {}", page.heading).trim().into())
    };
    let tasks: Vec<_> = tasks.iter().map(name).collect();
    Ok(Markbook { csv: csv(&tasks, &rows), tasks, rows })
}

/// What is wrong with a page's goal, if anything.
pub async fn doubt_of(page: &Page, pacer: &Pacer) -> Result<Option<String>> {
    let run = board_of(page, pacer).await?;
    let Some(challenge) = &run.challenge else { return Ok(None) };
    let doubt = match (judge_moves(&run, &Moves::default(), pacer).await, &challenge.solution) {
        (Err(error), _) => &format!("The goal does not suit its board ({error})."),
        (Ok(untouched), _) if untouched.is_met => "The board meets its goal as it is.",
        (_, None) => "No solution is kept, so nothing shows that the goal can be met.",
        (_, Some(solution)) => match tick(&run, solution, pacer).await.is_solved {
            Some(true) => return Ok(None),
            _ => "The solution that is kept no longer meets the goal.",
        },
    };
    Ok(Some(doubt.into()))
}

async fn board_of(page: &Page, pacer: &Pacer) -> Result<Run> {
    let Contents::Scene(scene) =
        format::read_in_slices(page.scene.as_bytes().into(), pacer).await?
    else {
        fail!("it has no scene");
    };
    Ok(Opened::from_scene(&scene, pacer).await?.run)
}

async fn tick(run: &Run, moves: &Moves, pacer: &Pacer) -> Tick {
    let outcome = match run.challenge {
        Some(_) => {
            judge_moves(run, moves, pacer).await.map(|it| (it.is_met, it.sentences.join(" ")))
        }
        None => {
            pacer.spend(10_000 * moves.guesses.len() as u64).await;
            let grades = Grades::of(run, &moves.guesses_on(&*run.world));
            grades.map(|grades| (grades.are_all_right(), grades.score()))
        }
    };
    let (is_solved, remark) =
        outcome.unwrap_or_else(|error| (false, format!("Not allowed: {error}.")));
    Tick { is_solved: Some(is_solved), remark }
}

/// A row for each hand-in, in the order of their names, with those that cannot be marked first.
async fn read(lesson: &Lesson, sheets: Vec<Sheet>, pacer: &Pacer) -> Result<Vec<Marks>> {
    if sheets.iter().map(|sheet| sheet.bytes.len()).sum::<usize>() > MOST_BYTES {
        fail!("hand-ins can take at most 16 MiB at a time");
    }
    let (mut rows, mut seen) = (Vec::new(), Vec::<HandIn>::new());
    let mut add = |student: &str, outcome: std::result::Result<Homework, String>| {
        let (student, problem) =
            (outcome.as_ref().map_or(student, |it| &it.student).into(), outcome.clone().err());
        rows.push(Marks { student, problem, ticks: Vec::new(), solved: 0, homework: outcome.ok() });
        if rows.len() > MOST_HAND_INS {
            fail!("at most {} hand-ins can be marked at a time", grouped(MOST_HAND_INS as u64));
        }
        Ok(())
    };
    for Sheet { name, bytes } in sheets {
        let text = format::plain_text(bytes.into_vec(), pacer).await.unwrap_or_default();
        let text = hand_in::without_markup(text);
        let mut is_blank = true;
        for found in hand_in::find_in(&text) {
            is_blank = false;
            pacer.spend(10_000 + 20 * found.packed.len() as u64).await;
            if seen.contains(&found) {
                continue;
            }
            let outcome = match Homework::unpacked(&found.packed, pacer).await {
                Ok(homework) if homework.is_on(lesson) => Ok(homework),
                Ok(other) => Err(format!("It is from another lesson, {}.", quoted(&other.title))),
                Err(error) => Err(format!("Not marked: {error}. Ask for it again.")),
            };
            add(&found.name, outcome)?;
            seen.push(found);
        }
        if is_blank {
            add(
                &name,
                Err("It holds no hand-in. Use plain text, and unpack a zip file first.".into()),
            )?;
        }
    }
    rows.sort_by_cached_key(|row| (row.problem.is_none(), row.student.to_lowercase()));
    Ok(rows)
}

fn csv(tasks: &[(u32, String)], rows: &[Marks]) -> String {
    let names = tasks.iter().map(|(_, name)| name.as_str());
    let heading = ["student", "solved", "tasks"].into_iter().chain(names).chain(["problem"]);
    let line = |row: &Marks| {
        let figure =
            |number: usize| if row.problem.is_none() { number.to_string() } else { String::new() };
        let tick = |task: usize| row.ticks.get(task)?.is_solved.map(|it| u8::from(it).to_string());
        let ticks = (0..tasks.len()).map(|task| tick(task).unwrap_or_default());
        let first = [row.student.clone(), figure(row.solved), figure(tasks.len())];
        first.into_iter().chain(ticks).chain([row.problem.clone().unwrap_or_default()]).collect()
    };
    table::text_csv(
        std::iter::once(heading.map(String::from).collect()).chain(rows.iter().map(line)).collect(),
    )
}
