//! Experiments: their numbers are those of ordinary runs, and can be had again.

use crate::support::{count, rows};
use lifetank::analysis::experiment::{Experiment, Variable};
use lifetank::base::{Budget, Point};
use lifetank::simulation::Simulation;
use lifetank::world::Plan;

/// A small board of each world that has experiments, and a setting to vary from 0 to 1.
const WORLDS: [(&str, &str); 3] = [
    ("width=12&height=12", "density"),
    ("world=outbreak&width=30&height=20&dead_radius=4&drift=true", "bite"),
    ("world=epidemic&width=30&height=20&transmission=0.1&fatality=0.2", "vaccinated"),
];
const STEPS: u64 = 80;

fn board(link: &str) -> Simulation {
    Simulation::from_link(link, 99).unwrap()
}

fn plan(setting: &str, outcome: &str) -> Plan {
    let (setting, outcome) = (setting.into(), outcome.into());
    Plan { setting, from: 0.0, to: 1.0, values: 4.0, seeds: 3.0, steps: STEPS as f64, outcome }
}

fn carried_out(board: &Simulation, plan: &Plan) -> Experiment {
    let mut experiment = board.experiment(plan).unwrap();
    assert_eq!(experiment.advance(&mut Budget::unlimited()), Ok(1.0));
    experiment
}

/// An outcome, found by watching a run as a person would.
fn watched(mut run: Simulation, outcome: &str) -> f64 {
    let world = &*run.spec().name.clone();
    let (mut boards, mut peak, mut end) = (Vec::new(), 0, None);
    let people = run.population() as f64;
    for step in 0..=STEPS {
        run.step(step.min(1)).unwrap();
        let (group, ended_at) = match world {
            "life" => {
                ("alive", boards.iter().position(|old| *old == rows(&run)).map(|at| at as u64))
            }
            "outbreak" => ("zombies", run.ending().map(|_| step)),
            _ => (
                "infectious",
                (count(&run, "exposed") + count(&run, "infectious") == 0).then_some(step),
            ),
        };
        (peak, end) = (peak.max(count(&run, group)), end.or(ended_at));
        boards.push(rows(&run));
    }
    match (outcome, world) {
        ("final_density", _) => run.population() as f64 / run.size().area() as f64,
        ("survivors", "outbreak") => (run.population() - count(&run, "zombies")) as f64,
        ("final_population" | "survivors", _) => run.population() as f64,
        ("share_infected", _) => count(&run, "cases") as f64 / people,
        ("peak", _) => peak as f64,
        ("steps_until_end", _) => end.unwrap_or(STEPS) as f64,
        (total, _) => count(&run, total) as f64,
    }
}

#[test]
fn every_outcome_is_what_the_opened_run_shows() {
    for (link, setting) in WORLDS {
        let mut board = board(link);
        if let Some(kind) = board.spec().clone().zone_kinds.last() {
            board.add_zone(&kind.name, Point::new(5, 5), 4).unwrap();
        }
        for outcome in &board.spec().experiments.as_ref().unwrap().outcomes {
            let experiment = carried_out(&board, &plan(setting, &outcome.name));
            let samples = experiment.samples();
            assert!(samples.iter().any(|sample| sample.spread > 0.0), "{}", outcome.name);
            for sample in samples {
                for (seed, result) in (1..).zip(sample.runs) {
                    let run = Simulation::from_experiment(&experiment, sample.value, seed).unwrap();
                    assert_eq!(run.zones(), board.zones());
                    assert_eq!(watched(run, &outcome.name), result, "{} in {link}", outcome.name);
                }
            }
        }
    }
}

#[test]
fn a_plan_gives_the_same_numbers_whatever_the_budget_and_leaves_the_board_alone() {
    for (link, setting) in WORLDS {
        let whole = carried_out(&board(link), &plan(setting, "peak"));
        let mut board = board(&format!("{link}&seed=5"));
        board.step(7).unwrap();
        let before = (board.save("scene"), board.edits());
        for work in [1, 30_000] {
            let mut sliced = board.experiment(&plan(setting, "peak")).unwrap();
            let mut shares = vec![0.0];
            while shares.last() != Some(&1.0) {
                shares.push(sliced.advance(&mut Budget::of_work(work)).unwrap());
            }
            assert!(shares.is_sorted() && shares.len() > 8);
            assert_eq!(sliced.samples(), whole.samples());
        }
        assert_eq!((board.save("scene"), board.edits()), before);
    }
}

#[test]
fn the_csv_has_a_row_for_each_finished_run_and_a_link_replays_it() {
    let (link, setting) = WORLDS[2];
    let mut experiment = board(link).experiment(&plan(setting, "cases")).unwrap();
    while experiment.advance(&mut Budget::of_work(1000)).unwrap() < 0.5 {}
    assert_eq!(experiment.to_csv().lines().count(), 1 + 6);
    experiment.advance(&mut Budget::unlimited()).unwrap();

    let csv = experiment.to_csv();
    let mut lines = csv.lines();
    assert_eq!(lines.next(), Some("world,vaccinated,seed,step_limit,cases"));
    for (value, sample) in ["0", "0.333333333", "0.666666667", "1"].iter().zip(experiment.samples())
    {
        let cases = [1, 2, 3].map(|seed| {
            let cases = watched(board(&format!("{link}&vaccinated={value}&seed={seed}")), "cases");
            assert_eq!(lines.next().unwrap(), format!("epidemic,{value},{seed},80,{cases}"));
            cases
        });
        let mean = cases.iter().sum::<f64>() / 3.0;
        let variance = cases.iter().map(|cases| (cases - mean).powi(2)).sum::<f64>() / 2.0;
        assert_eq!((sample.mean, sample.spread), (Some(mean), variance.sqrt()));
    }
    assert_eq!(lines.next(), None);
}

#[test]
fn a_varied_radius_resizes_the_zones_that_the_user_placed() {
    let board = board("world=outbreak&preset=the-citizens-win");
    // The setting stands at 6 already, though these clinics are larger.
    let plan = Plan { to: 18.0, seeds: 1.0, ..plan("rehab_radius", "survivors") };
    let experiment = carried_out(&board, &plan);
    for sample in experiment.samples() {
        let run = Simulation::from_experiment(&experiment, sample.value, 1).unwrap();
        let radii: Vec<_> = run.zones()[1..].iter().map(|zone| f64::from(zone.radius)).collect();
        assert_eq!(radii, vec![sample.value; if sample.value > 0.0 { 6 } else { 0 }]);
        assert_eq!(run.zones()[0], board.zones()[0]);
        assert_eq!(watched(run, "survivors"), sample.runs[0]);
    }
}

#[test]
fn every_offered_setting_can_be_varied_over_its_offered_range() {
    for (link, _) in WORLDS {
        let board = board(link);
        for offered in board.spec().settings.iter().filter_map(Variable::of) {
            let (from, to) = (offered.from, offered.to);
            let plan = Plan { from, to, values: 2.0, steps: 2.0, ..plan(&offered.name, "peak") };
            let samples = carried_out(&board, &plan).samples();
            assert_eq!([samples[0].value, samples[1].value], [from, to]);
        }
    }
}

#[test]
fn whole_numbers_are_tried_once_each_in_rising_order() {
    let plan = Plan { from: 3.0, to: 1.0, values: 9.0, ..plan("incubation", "peak") };
    let samples = board(WORLDS[2].0).experiment(&plan).unwrap().samples();
    let tried: Vec<_> = samples.iter().map(|sample| (sample.value, sample.mean)).collect();
    assert_eq!(tried, [(1.0, None), (2.0, None), (3.0, None)]);
}

#[test]
fn a_bad_plan_is_refused_with_its_cause_or_the_limit() {
    let usual = || plan("density", "peak");
    let long = || Plan { steps: 100_000.0, seeds: 100.0, ..usual() };
    for (link, plan, cause) in [
        ("world=life", Plan { values: 102.0, ..usual() }, "1 to 101 values"),
        ("world=life", Plan { seeds: 0.0, ..usual() }, "1 to 100 seeds"),
        ("world=life", Plan { seeds: 2.5, ..usual() }, "1 to 100 seeds"),
        ("world=life", Plan { steps: f64::NAN, ..usual() }, "1 to 100,000 steps"),
        ("world=life", Plan { to: 50.0, ..usual() }, "density"),
        ("world=life", Plan { from: f64::NAN, ..usual() }, "density"),
        ("world=life", plan("speed", "peak"), "cannot vary speed"),
        ("world=life", plan("density", "cases"), "no outcome \"cases\""),
        ("height=1024", Plan { from: 1.0, to: 1025.0, ..plan("width", "peak") }, "1,048,576 cells"),
        ("width=200&height=200", long(), "1,600 billion, and the limit in this world is 1,000"),
        ("world=epidemic", long(), "384 billion, and the limit in this world is 50 billion"),
        ("infinite=true", usual(), "bounded board"),
        ("world=mandala", usual(), "Outbreak or Epidemic"),
    ] {
        let message = board(link).experiment(&plan).err().expect(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

/// The means of a world's ready-made experiment, at fewer values and seeds to save time.
fn ready_made_means<const VALUES: usize>(world: &str) -> [f64; VALUES] {
    let spec = lifetank::world::named(world).unwrap();
    let ready = &spec.experiments.as_ref().unwrap().ready_made;
    let plan = Plan { seeds: 3.0, values: VALUES as f64, ..ready.plan.clone() };
    let samples = carried_out(&board(&ready.board), &plan).samples();
    std::array::from_fn(|index| samples[index].mean.unwrap())
}

#[test]
fn life_settles_near_one_density_unless_it_starts_very_sparse_or_crowded() {
    let [empty, middling @ .., crowded, full] = ready_made_means::<7>("life");
    assert!(middling.iter().all(|density| (0.02..0.05).contains(density)), "{middling:?}");
    assert!(empty == 0.0 && crowded < 0.01 && full == 0.0);
}

#[test]
fn a_larger_rehab_zone_leaves_more_survivors() {
    let [none, middling, largest] = ready_made_means("outbreak");
    assert!(middling > 3.0 * none && largest > 1.5 * middling, "{none} {middling} {largest}");
}

#[test]
fn cases_fall_with_vaccination_and_collapse_past_the_threshold() {
    let means: [f64; 5] = ready_made_means("epidemic");
    assert!(means.is_sorted_by(|more, fewer| more > fewer), "{means:?}");
    assert!(means[2] > 2000.0 && means[3] < 200.0, "{means:?}");
}
