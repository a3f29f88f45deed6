//! Reads what a driver writes. Each line is a word and its fields, with tabs between.
//!
//! | line | meaning |
//! | --- | --- |
//! | `form CONTAINER CELLS` | begins an attempt, such as with `lists` of `numbers` |
//! | `test` | begins the attempt's next test. Each line below this one is about a call. |
//! | `board CONTAINER CELLS 010/110` | its result. The container is `nothing` if it returned no board. |
//! | `shape ROWS SHORTEST LONGEST` | its result has another size than the board |
//! | `cell ROW COLUMN VALUE` | its result has a cell that is neither alive nor dead |
//! | `value VALUE` | its result is no board |
//! | `crash ERROR`, `refusal ERROR` | it threw; a refusal is an error that the form may have caused |
//! | `missing NAME OTHERS` | there is no function of that name, but there are these |
//! | `boardless`, `needs PARAMETER` | it takes no board, or takes more than can be given |
//! | `object NAME CLASS` | it is a method, and no object of its class can be made |
//! | `stop SENTENCE` | any other reason why there is no more to report |
//! | `sizes NAMES`, `global NAME` | these variables were given the size; it reads this board |
//! | `hint SENTENCE` | any other likely cause of a fault that no classic mistake explains |

const ENDED: &str = "It ended the whole program, and gave no board.";

pub struct Report {
    pub attempts: Vec<Attempt>,
    /// Why the report ends where it does, if that is too soon.
    pub obstacle: String,
    pub hints: Vec<String>,
}

/// The calls with one form of board.
pub struct Attempt {
    pub form: Form,
    pub tests: Vec<TestCalls>,
}

#[derive(PartialEq)]
pub struct Form {
    pub container: String,
    pub cells: String,
}

#[derive(Default)]
pub struct TestCalls {
    /// The result of each call, until one failed.
    pub boards: Vec<(Form, Vec<Vec<u8>>)>,
    pub failure: Option<Failure>,
}

pub enum Failure {
    Shape { rows: usize, shortest: usize, longest: usize },
    Cell { row: String, column: String, value: String },
    Value(String),
    Crash { error: String, is_refusal: bool },
    Stop(String),
}

impl Report {
    /// Skips any line that it does not understand.
    pub fn from_text(text: &str) -> Self {
        let mut report = Self { attempts: Vec::new(), obstacle: ENDED.into(), hints: Vec::new() };
        for line in text.lines() {
            let _ = report.read(&Vec::from_iter(line.split('\t')));
        }
        // This counts only if the last test lacks a board.
        report.fail(Failure::Stop(report.obstacle.clone()));
        report
    }

    fn read(&mut self, fields: &[&str]) -> Option<()> {
        match *fields {
            ["form", container, cells] => {
                self.attempts.push(Attempt { form: Form::of(container, cells), tests: Vec::new() });
            }
            ["test"] => self.attempts.last_mut()?.tests.push(TestCalls::default()),
            ["board", container, cells, rows] => {
                let row = |row: &str| row.bytes().map(|cell| u8::from(cell == b'1')).collect();
                let board = (Form::of(container, cells), rows.split('/').map(row).collect());
                self.last_test()?.boards.push(board);
            }
            ["shape", rows, shortest, longest] => self.fail(Failure::Shape {
                rows: rows.parse().ok()?,
                shortest: shortest.parse().ok()?,
                longest: longest.parse().ok()?,
            }),
            ["cell", row, column, value] => {
                let [row, column, value] = [row, column, value].map(String::from);
                self.fail(Failure::Cell { row, column, value });
            }
            ["value", value] => self.fail(Failure::Value(value.into())),
            [word @ ("crash" | "refusal"), error] => {
                self.fail(Failure::Crash { error: error.into(), is_refusal: word == "refusal" });
            }
            _ => match obstacle_in(fields) {
                Some(obstacle) => self.obstacle = obstacle,
                None => self.hints.push(hint_in(fields).filter(|it| !self.hints.contains(it))?),
            },
        }
        Some(())
    }

    fn last_test(&mut self) -> Option<&mut TestCalls> {
        self.attempts.last_mut()?.tests.last_mut()
    }

    fn fail(&mut self, failure: Failure) {
        if let Some(test) = self.last_test() {
            test.failure.get_or_insert(failure);
        }
    }
}

fn obstacle_in(fields: &[&str]) -> Option<String> {
    Some(match *fields {
        ["missing", name, ""] => format!("It has no function {name}."),
        ["missing", name, others] => format!("It has no function {name}. It has {others}."),
        ["boardless"] => "It takes no board. Give it the board as a parameter.".into(),
        ["needs", name] => format!(
            "It needs {name} as well as the board. It can be given only both rows and columns."
        ),
        ["object", name, class] => format!(
            "{name} is a method of an object, and {class}() fails. Make it a static method that takes the board."
        ),
        ["stop", sentence] => sentence.into(),
        _ => return None,
    })
}

fn hint_in(fields: &[&str]) -> Option<String> {
    Some(match *fields {
        ["sizes", names] => {
            format!("It was given board[row][column], with {names} set to suit that board.")
        }
        ["global", name] => {
            format!("It uses the global board {name}, and not only the one it is given.")
        }
        ["hint", sentence] => sentence.into(),
        _ => return None,
    })
}

impl Form {
    fn of(container: &str, cells: &str) -> Self {
        Self { container: container.into(), cells: cells.into() }
    }

    /// Whether the result was written into a board that the function was given.
    pub fn is_in_place(&self) -> bool {
        self.container == "nothing"
    }
}

impl std::fmt::Display for Form {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} of {}", self.container, self.cells)
    }
}
