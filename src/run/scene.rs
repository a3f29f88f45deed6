//! Writes a run as a scene, and reads one back.

use super::notes::Framing;
use super::{Run, annotation_lines};
use crate::base::{Decimal, JobContext, Point, Result, fail};
use crate::format::scene::{LONGEST_NUMBERS, damaged, integers};
use crate::format::{Scene, SceneText};
use crate::rule::{Rule, RuleTable};
use crate::settings::common::RULE;
use crate::settings::{Settings, Value};
use crate::world::{self, MAX_ZONES, RulesText, Spec, World, Zone, ZoneShape, Zones};
use std::sync::Arc;

const KEYS: &[&str] =
    &["world", "set", "generation", "name", "comment", "view", "zones", "zone", "seeded"];
const TABLE: &str = "table";
const UNAPPLIED_TEXT: &str = "draft";

/// More than the text editor accepts, and less than would freeze it.
const MAX_UNAPPLIED_BYTES: usize = 1 << 17;

/// The work that a link may leave to whoever opens it: a second or two.
const MAX_REPLAY_WORK: u64 = 1 << 31;
/// For progress: about how many steps take as long as filling the board.
const STEPS_LIKE_SEEDING: f64 = 100.0;

/// How much a scene spells out.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Every setting and every cell.
    Full,
    /// For storage and lessons: no default settings, and nothing that must be replayed.
    Stored,
    /// For links: only what cannot quickly be worked out again, with no comments and no solution.
    Link,
}

pub async fn write(
    run: &Run,
    framing: Option<Framing>,
    detail: Detail,
    context: &JobContext,
) -> Result<SceneText> {
    let Run { spec, world, generation, about, .. } = run;
    let mut scene = SceneText::default();
    scene.put("world", &spec.name);
    if let Some(rules_text) = &spec.rules_text {
        scene.put(RulesText::NAME, &serde_json::to_string(&rules_text.text)?);
    }
    if let Some(text) = run.unapplied_text().filter(|_| detail == Detail::Full) {
        scene.put(UNAPPLIED_TEXT, &serde_json::to_string(text)?);
    }
    write_settings(&mut scene, run, detail == Detail::Full)?;
    if *generation > 0 {
        scene.put_numbers("generation", &[*generation]);
    }
    if !about.name.is_empty() {
        scene.put("name", &about.name);
    }
    if detail != Detail::Link {
        about.comments.iter().for_each(|comment| scene.put("comment", comment));
    }
    if let Some(Framing { x, y, span }) = framing {
        scene.put("view", &format!("{} {} {}", Decimal(x), Decimal(y), Decimal(span)));
    }
    annotation_lines::write(&mut scene, run, detail != Detail::Link)?;

    let seed_is_enough = match detail {
        Detail::Full => false,
        Detail::Stored => run.is_untouched(),
        Detail::Link => is_quick_to_replay(run),
    };
    if seed_is_enough {
        scene.put("seeded", "");
        if let Some(zones) = world.arranged_zones() {
            write_zones(&mut scene, spec, &zones);
        }
    } else {
        world.zones().inspect(|zones| write_zones(&mut scene, spec, zones));
        world.write(&mut scene, context).await?;
    }
    Ok(scene)
}

pub async fn read(scene: &Scene, context: &JobContext) -> Result<(Run, Option<Framing>)> {
    let mut spec = world::named(scene.get("world")?)?;
    if spec.rules_text.is_some() {
        let text: String = serde_json::from_str(scene.get(RulesText::NAME)?)
            .map_err(|_| damaged(RulesText::NAME))?;
        spec = world::from_text(&text)?;
    }
    let text_keys: &[_] = if spec.rules_text.is_some() { &[UNAPPLIED_TEXT] } else { &[] };
    scene.check_keys(&[KEYS, annotation_lines::KEYS, text_keys, spec.scene_keys])?;
    let settings = read_settings(scene, &spec)?;
    let mut run = Run::empty(spec, settings, None)?;
    read_zones(scene, &mut run)?;
    let generation = scene.generation()?;

    if scene.find("seeded").is_some() {
        if generation > longest_replay(&run.world) {
            fail!("the scene asks to replay more generations than any link that Lifetank writes");
        }
        let seeding = 1.0 / (1.0 + generation as f64 / STEPS_LIKE_SEEDING);
        // Zones go back to their start, as the next link will assume that they did.
        run = run.cleared(run.settings.clone())?.seeded(&context.stage(0.0..seeding)).await?;
        let replaying = context.stage(seeding..1.0);
        let replay = |budget: &mut _| {
            run.advance_to(generation, budget)?;
            replaying.report(run.generation as f64 / generation.max(1) as f64);
            Ok(run.generation == generation)
        };
        context.until_done(replay).await?;
    } else {
        run.world.read(scene, context).await?;
        run.generation = generation;
    }
    if let Some(line) = scene.find(UNAPPLIED_TEXT) {
        let text =
            serde_json::from_str::<String>(line).ok().filter(|it| it.len() <= MAX_UNAPPLIED_BYTES);
        let text = text.ok_or_else(|| damaged(UNAPPLIED_TEXT))?;
        run.restore_typed_text(Some(&text));
    }
    run.about.name = scene.find("name").unwrap_or("").into();
    run.about.comments = scene.all("comment").map(String::from).collect();
    annotation_lines::read(scene, &mut run)?;
    let framing = scene.find("view").map(|view| read_framing(view).ok_or_else(|| damaged("view")));
    Ok((run, framing.transpose()?))
}

pub fn is_quick_to_replay(Run { world, generation, is_seeded, .. }: &Run) -> bool {
    let affordable = world.step_work().map_or(0, |work| MAX_REPLAY_WORK / work);
    *is_seeded && *generation <= affordable.min(longest_replay(world))
}

fn longest_replay(world: &World) -> u64 {
    world.replay_allowance() / world.size().area().max(4096) as u64
}

/// Without `writes_defaults`, leaves out each value that a reader would arrive at anyway.
fn write_settings(scene: &mut SceneText, run: &Run, writes_defaults: bool) -> Result<()> {
    if let Some(table) = run.settings.rule(&RULE).table() {
        scene.put(TABLE, &serde_json::to_string(&table.source)?);
    }
    let needed = run.spec.default_settings().changes_to(&run.settings)?;
    for (setting, value) in run.settings.iter() {
        let is_optional =
            !writes_defaults || run.spec.optional_scene_settings.contains(&setting.name.as_str());
        if !is_optional || needed.iter().any(|(it, _)| it.name == setting.name) {
            scene.put("set", format!("{} {value}", setting.name).trim_end());
        }
    }
    Ok(())
}

fn read_settings(scene: &Scene, spec: &Spec) -> Result<Settings> {
    let mut settings = spec.default_settings();
    let table = scene.find(TABLE).map(|line| {
        let source: String = serde_json::from_str(line).map_err(|_| damaged(TABLE))?;
        RuleTable::parse(&source).map(Arc::new).map_err(|error| error.within("the scene's table"))
    });
    let table = table.transpose()?;
    for line in scene.all("set") {
        let (name, text) = line.split_once(' ').unwrap_or((line, ""));
        match table.clone().filter(|table| name == RULE.name && table.name == text.trim()) {
            Some(table) => settings.set(name, Value::Rule(Rule::Table(table)))?,
            None => settings.set_text(name, text.trim())?,
        }
    }
    Ok(settings)
}

fn write_zones(scene: &mut SceneText, spec: &Spec, zones: &Zones) {
    scene.put("zones", if zones.is_arranged { "arranged" } else { "usual" });
    for zone @ Zone { centre, shape, home, heading, .. } in &zones.list {
        let size = match shape {
            ZoneShape::Disc(radius) => radius.to_string(),
            ZoneShape::Rectangle { width, height } => format!("{width} {height}"),
        };
        let (kind, Point { x, y }) = (&spec.kind_of(zone).name, centre);
        scene.put("zone", &format!("{kind} {x} {y} {size} {} {} {heading}", home.x, home.y));
    }
}

fn read_zones(scene: &Scene, run: &mut Run) -> Result<()> {
    let is_arranged = match scene.find("zones") {
        None if scene.find("zone").is_none() => return Ok(()),
        Some("arranged") => true,
        Some("usual") => false,
        _ => return Err(damaged("zones")),
    };
    let mut zones = Zones { list: Vec::new(), is_arranged };
    for line in scene.all("zone") {
        let zone = read_zone(line, &run.spec)?;
        zone.check(run.world.size())?;
        if zones.list.len() == MAX_ZONES {
            fail!("a board holds at most {MAX_ZONES} zones");
        }
        zones.list.push(zone);
    }
    run.world.arrange(zones);
    Ok(())
}

fn read_zone(line: &str, spec: &Spec) -> Result<Zone> {
    let (name, numbers) = line.split_once(' ').ok_or_else(|| damaged("zone"))?;
    let numbers = integers("zone", numbers, 6).or_else(|_| integers("zone", numbers, 7))?;
    let [x, y, ref size @ .., home_x, home_y, heading] = numbers[..] else { unreachable!() };
    let length = |number: i64| u32::try_from(number).map_err(|_| damaged("zone"));
    let shape = match *size {
        [width, height] => ZoneShape::Rectangle { width: length(width)?, height: length(height)? },
        _ => ZoneShape::Disc(length(size[0])?),
    };
    let heading = heading.try_into().map_err(|_| damaged("zone"))?;
    // Only the Workshop can run a rectangle.
    if size.len() == 2 && spec.rules_text.is_none() {
        return Err(damaged("zone"));
    }
    let (centre, home) = (Point::new(x, y), Point::new(home_x, home_y));
    Ok(Zone { kind: spec.zone_kind(name)?, centre, shape, home, heading })
}

fn read_framing(text: &str) -> Option<Framing> {
    let text = Some(text).filter(|text| text.len() <= LONGEST_NUMBERS)?;
    let mut numbers =
        text.split(' ').map(|word| Decimal::parse(word).filter(|number| number.abs() < 1e19));
    let (x, y, span) = (numbers.next()??, numbers.next()??, numbers.next()??);
    (span > 0.0).then_some(Framing { x, y, span })
}
