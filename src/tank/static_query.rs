//! What the page and the command line can ask without a board.

use super::query::queries;
use crate::base::{Edges, Result};
use crate::figure::{Figure, Table};
use crate::format::table;
use crate::learn::check::{
    self, FunctionSuite, Grade, TestFile, TestFramework, TestRun, TestSuite,
};
use crate::library::{self, Card};
use crate::look::Thumbnail;
use crate::report::{self, ItemBody, Report, ReportEdit};
use crate::rule::{NamedRule, named_rules};
use crate::session::{
    self, BoardRefs, BoardSave, BoardSummary, PageLoad, SavedWork, SessionPlan, StoredSession,
};
use crate::world::language::{self, LineEdit, LinePart, Review};
use crate::world::{self, ExampleCard, ReadyMadeExperiment, RuleDemo};

queries! { StaticQuery -> StaticAnswer:
    Review { text: String } -> Review,
    /// The word typed so far and its completions, at the caret between `before` and `after`.
    Completions { before: String, after: String } -> (String, Vec<String>),
    /// A Workshop text with one more line, in the place where it belongs.
    WithLine { text: String, line: String } -> String,
    /// A Workshop text after an edit of one of its lines, and that line's new number.
    EditLine { text: String, line: usize, edit: LineEdit } -> (String, usize),
    LineParts { text: String, line: usize } -> Vec<LinePart>,
    /// The examples of the Workshop that `text` finds, with those of a subject together.
    Examples { text: String } -> Vec<ExampleCard>,

    /// The pattern library.
    Cards -> Vec<Card>,
    /// The names of the cards that `text` finds.
    Search { text: String } -> Vec<&'static str>,
    NamedRules -> Vec<NamedRule>,
    RuleThumbnail { name: String } -> Thumbnail,
    /// One experiment for each world that has any.
    ReadyMadeExperiments -> Vec<ReadyMadeExperiment>,

    /// The text of life-tests.json.
    TestSet { rule: String, edges: Option<Edges> } -> String,
    TestFile { framework: TestFramework, rule: String, edges: Option<Edges> } -> TestFile,
    /// What a program that is graded gets on its standard input, for each test.
    TestInputs { suite: TestSuite } -> Vec<String>,
    Grade { suite: TestSuite, runs: Vec<TestRun> } -> Grade,
    /// What the driver of a function that is graded gets on its standard input.
    FunctionPlan { rule: String, edges: Edges } -> String,
    FunctionTests { rule: String, edges: Edges } -> Vec<String>,
    FunctionGrade { rule: String, edges: Edges, report: String } -> Grade,
    /// Any table as CSV, with its fields kept as text for a spreadsheet.
    TextCsv { rows: Vec<Vec<String>> } -> String,

    Retitled { figure: Figure, title: String } -> Figure,
    TableHtml { table: Table } -> String,
    TableTsv { table: Table } -> String,
    TableCsv { table: Table } -> String,

    // Reports
    ReadReport { title: String, text: String } -> Report,
    ReportText { report: Report } -> String,
    EditedReport { report: Report, edits: Vec<ReportEdit> } -> Report,
    /// Such as "Figure 2", or null for an item that was removed.
    ItemLabels { report: Report } -> Vec<Option<String>>,
    /// It fails if the report has no room for the item.
    NewBodyText { report: Report, body: ItemBody } -> String,
    ReadBody { text: String } -> ItemBody,
    /// The HTML that comes before the items, and after them.
    ReportFrame { report: Report } -> [String; 2],
    ItemHtml { label: String, caption: String, body: String, address: String } -> String,

    // Saved work. The functions of these names in `session` explain them.
    PlanSession { saved: SavedWork, load: PageLoad } -> SessionPlan,
    /// The id of the board to offer.
    LaterWork { boards: Vec<BoardSummary>, held: BoardRefs, other_work_since: Option<f64> } -> Option<String>,
    BoardAfterSave { save: Box<BoardSave>, last_written: Option<BoardSummary>, source: Option<BoardSummary>, new_id: String } -> BoardSummary,
    MergedSession { stored: Option<StoredSession>, saved: StoredSession } -> StoredSession,
    SupersededSaves { pending: Vec<BoardSave>, later: BoardSave } -> Vec<String>,
    ExpiredSessions { sessions: Vec<StoredSession>, now: f64 } -> Vec<String>,
}

impl StaticQuery {
    pub fn answer(self) -> Result<StaticAnswer> {
        use StaticAnswer as Answer;
        Ok(match self {
            Self::Review { text } => Answer::Review(language::review(&text)),
            Self::Completions { before, after } => {
                Answer::Completions(language::completions(&before, &after))
            }
            Self::WithLine { text, line } => Answer::WithLine(language::with_line(&text, &line)?),
            Self::EditLine { text, line, edit } => {
                Answer::EditLine(language::with_edit(&text, line, &edit)?)
            }
            Self::LineParts { text, line } => Answer::LineParts(language::line_parts(&text, line)?),
            Self::Examples { text } => Answer::Examples(world::gallery::search(&text)),

            Self::Cards => Answer::Cards(library::cards()?),
            Self::Search { text } => Answer::Search(library::search(&text)),
            Self::NamedRules => Answer::NamedRules(named_rules().collect()),
            Self::RuleThumbnail { name } => Answer::RuleThumbnail(
                RuleDemo::named(&name)?.thumbnail(world::default_spec().default_settings())?,
            ),
            Self::ReadyMadeExperiments => Answer::ReadyMadeExperiments(world::ready_made()),

            Self::TestSet { rule, edges } => Answer::TestSet(check::test_set(&rule, edges)?),
            Self::TestFile { framework, rule, edges } => {
                Answer::TestFile(check::test_file(framework, rule, edges)?)
            }
            Self::TestInputs { suite } => Answer::TestInputs(suite.inputs()?),
            Self::Grade { suite, runs } => Answer::Grade(suite.grade(runs)?),
            Self::FunctionPlan { rule, edges } => {
                Answer::FunctionPlan(FunctionSuite { rule, edges }.plan()?)
            }
            Self::FunctionTests { rule, edges } => {
                Answer::FunctionTests(FunctionSuite { rule, edges }.tests_in_words()?)
            }
            Self::FunctionGrade { rule, edges, report } => {
                Answer::FunctionGrade(FunctionSuite { rule, edges }.grade(&report)?.grade)
            }
            Self::TextCsv { rows } => Answer::TextCsv(table::text_csv(rows)),

            Self::Retitled { figure, title } => Answer::Retitled(figure.retitled(&title)),
            Self::TableHtml { table } => Answer::TableHtml(table.html()),
            Self::TableTsv { table } => Answer::TableTsv(table.tsv()),
            Self::TableCsv { table } => Answer::TableCsv(table.csv()),

            Self::ReadReport { title, text } => {
                Answer::ReadReport(Report::from_text(title, &text)?)
            }
            Self::ReportText { report } => Answer::ReportText(report.into_text()?),
            Self::EditedReport { mut report, edits } => {
                edits.into_iter().for_each(|edit| report.apply(edit));
                Answer::EditedReport(report)
            }
            Self::ItemLabels { report } => Answer::ItemLabels(report.labels()),
            Self::NewBodyText { report, body } => {
                Answer::NewBodyText(report.text_for_new_body(&body)?)
            }
            Self::ReadBody { text } => Answer::ReadBody(ItemBody::from_text(&text)?),
            Self::ReportFrame { report } => Answer::ReportFrame(report::html::frame(&report)),
            Self::ItemHtml { label, caption, body, address } => {
                Answer::ItemHtml(report::html::item(&label, &caption, &body, &address))
            }

            Self::PlanSession { saved, load } => Answer::PlanSession(saved.plan_session(load)),
            Self::LaterWork { boards, held, other_work_since } => Answer::LaterWork(
                session::later_work(&boards, &held, other_work_since).map(|it| it.id.clone()),
            ),
            Self::BoardAfterSave { save, last_written, source, new_id } => Answer::BoardAfterSave(
                session::board_after_save(*save, last_written, source, new_id),
            ),
            Self::MergedSession { stored, saved } => {
                Answer::MergedSession(session::merged_session(stored, saved))
            }
            Self::SupersededSaves { pending, later } => {
                Answer::SupersededSaves(session::superseded_saves(pending, &later))
            }
            Self::ExpiredSessions { sessions, now } => {
                Answer::ExpiredSessions(session::expired_sessions(&sessions, now))
            }
        })
    }
}
