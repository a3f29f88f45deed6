//! Proves what Wireworld circuits do. Their inputs are the wires that cross the middle column,
//! and their outputs are the wires that reach the last one.

use super::run::{Run, shape};
use lifetank::base::{CellSet, Point};

const HEAD: u8 = 1;
/// The generations from one input of a gate to the next.
const INPUT_PERIOD: u32 = 8;
const WATCHED: u32 = 400;

/// For each wire from the top down, the generations at which an electron is there.
struct Traffic {
    inputs: Vec<Vec<u32>>,
    outputs: Vec<Vec<u32>>,
    /// The columns from the inputs to the outputs, and so the least time that an electron needs.
    distance: u32,
}

impl Traffic {
    fn watch(run: &mut Run) -> Self {
        let mut ages = vec![run.after(0)];
        ages.extend((1..WATCHED).map(|_| run.after(1)));
        let times = |wire: Point| {
            let is_there = |&age: &u32| ages[age as usize].cells().any(|it| it == (wire, HEAD));
            (0..WATCHED).filter(is_there).collect()
        };
        let column = |x| ages[0].points().filter(|cell| cell.x == x).map(times).collect();
        let last = ages[0].bounds().unwrap().right() - 1;
        Self { inputs: column(0), outputs: column(last), distance: last as u32 }
    }
}

pub fn prove_clock(run: &mut Run, period: u32) {
    let Traffic { outputs, distance, .. } = Traffic::watch(run);
    let [times] = &outputs[..] else { panic!("a clock has one output") };
    assert!(times[0] < distance + period);
    assert_eq!(*times, Vec::from_iter((times[0]..WATCHED).step_by(period as usize)));
}

pub fn prove_diode(run: &mut Run) {
    let cells = run.after(0);
    let part = |side: i64| {
        let wire = cells.points().filter(|cell| cell.x >= 0 && cell.y * side > 0);
        shape(&CellSet::from_points(wire.map(|cell| Point::new(cell.x * side, cell.y))).unwrap())
    };
    assert_eq!(part(-1), part(1), "the lower part is the upper one turned round");

    let Traffic { inputs, outputs, distance } = Traffic::watch(run);
    assert!(inputs[0].len() > 10 && inputs[0] == inputs[1]);
    let passed = inputs[0].iter().map(|time| time + distance).filter(|&time| time < WATCHED);
    assert_eq!(outputs, [passed.collect(), vec![]]);
}

/// The inputs count from 00 to 11 over and over, and each is answered within its own beat.
pub fn prove_gate(run: &mut Run, table: [u32; 4]) {
    let Traffic { inputs, outputs, distance } = Traffic::watch(run);
    let beats = (WATCHED - distance) / INPUT_PERIOD;
    let electrons = |wires: &[Vec<u32>], delay: u32| -> Vec<Vec<u32>> {
        let count = |times: &[u32], beat: u32| {
            let span = delay + beat * INPUT_PERIOD..delay + (beat + 1) * INPUT_PERIOD;
            times.iter().filter(|time| span.contains(time)).count() as u32
        };
        wires.iter().map(|times| (0..beats).map(|beat| count(times, beat)).collect()).collect()
    };
    let repeated = |bits: [u32; 4]| Vec::from_iter((0..beats).map(|beat| bits[beat as usize % 4]));
    assert_eq!(electrons(&inputs, 0), [[0, 0, 1, 1], [0, 1, 0, 1]].map(repeated));
    assert_eq!(electrons(&outputs, distance), [repeated(table)]);
}
