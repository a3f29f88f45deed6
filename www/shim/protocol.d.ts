// Written by `cargo test protocol` from the types in src/. Do not edit.

export type About = { name: string, comments: Array<string>, };

export type AllowedTools = {
/**
 * The pen's states. 0 allows erasing what the author drew.
 */
states: Array<number>,
/**
 * Kinds of zone.
 */
zones: Array<number>,
/**
 * A rectangle may be as large as the square around such a disc.
 */
largest_radius: number,
/**
 * Names from the pattern library.
 */
stamps: Array<string>, settings: Array<string>,
/**
 * The only cells that may change, be the centre of a disc, or lie in a rectangular zone.
 */
fence: Rect | null, };

export type AlternativeReading = { label: string, choice: ReadingChoice, };

export type Answer = { "spec": Spec } | { "status": Status } | { "look": Look } | { "frame": Frame } | { "revision": string } | { "progress": Progress | null } | { "stop_message": string | null } | { "cursor": string } | { "selected": string } | { "cells_lost_by_setting": string | null } | { "cells_lost_by_defaults": string | null } | { "scale_ends": [number, number] | null } | { "goal_form": GoalForm } | { "default_goal": GoalSpec } | { "alternative_readings": Array<AlternativeReading> } | { "formats": Array<string> } | { "caveats": Array<Caveat> } | { "lost_counts": string | null } | { "lost_pinned_counts": string | null } | { "counts_csv": string } | { "grid_csv": string } | { "svg": string } | { "board_name": string } | { "suggested_generations": string } | { "chart_figure": Figure } | { "chart_table": Table } | { "histogram_figure": Figure } | { "histogram_table": Table } | { "results_table": Table } | { "census_table": Table } | { "gif": Uint8Array<ArrayBuffer> } | { "verdict": Verdict } | { "experiment_form": ExperimentForm } | { "kept_plan": ExperimentPlan | null } | { "kept_id": string | null } | { "experiment_setup": string | null } | { "run_count": number } | { "next_batch": Array<number> } | { "run_result": RunResult } | { "experiment_summary": ExperimentSummary } | { "experiment_plot": ExperimentPlot } | { "means_table": Table } | { "run_groups": Array<RunGroup> } | { "run_description": string } | { "experiment_warnings": Array<string> } | { "experiment_to_keep": KeptExperiment };

export type AnswerOption = { answers: Answers,
/**
 * The board as it is read under this answer. Its caption gives the answer in words.
 */
board: ReadBoard, };

export type Answers = {
/**
 * The mark of a live cell.
 */
alive?: string | null, rows?: number | null, columns?: number | null, };

export type AxisLabel = { bounds: PixelRect, text: string, };

export type Backup = { boards: Array<SavedBoard>, progress: Array<SavedProgress>, };

export type Bar = { from: string, to: string, count: number,
/**
 * From 0 to 1.
 */
height: number, };

export type BestResult = { percent: number,
/**
 * Whether they have handed in, or read to the end of a lesson that has no tasks.
 */
is_finished: boolean,
/**
 * The ids of the pages that they have ever solved.
 */
solved: Array<number>, };

export type Blank = { name: string, value: number,
/**
 * Whether the value must be a whole number from 0 up.
 */
is_count: boolean, };

export type BoardFigureParts = { generation: boolean, legend: boolean, zone_names: boolean, notes: boolean, };

export type BoardIdentity = { number: number,
/**
 * Whether the board holds work of the user's.
 */
is_own: boolean, };

export type BoardSave = { session: SessionInfo, world: string, name: string,
/**
 * A new key.
 */
state: string, savedAt: number,
/**
 * Identifies the open board: all of its saves from one page have the same writer.
 */
writer: string,
/**
 * Whether the user made or changed the board, so that it belongs in My boards.
 */
isOwn: boolean,
/**
 * The stored board that was opened to give this one.
 */
source?: StoredBoardRef, };

export type BoardSummary = { id: string,
/**
 * Empty until the user or a pattern gives the board a name.
 */
name: string, world: string, savedAt: number,
/**
 * The key under which the board's text is stored. Each save has a new one.
 */
state: string,
/**
 * The open board or lesson editor that last saved this. Empty for a copy or a restored board.
 */
writer: string, };

export type Brush = { "state": number } | { "number": number } | { "zone": number };

export type BrushOption = { brush: Brush, label: string,
/**
 * A goal may keep a student from using the brush.
 */
is_allowed: boolean, is_chosen: boolean,
/**
 * What the brush of a number paints.
 */
value: number | null, };

export type Card = { name: string, kind: string, claim: string, sentence: string, credit: string | null, rule: string | null, thumbnail: Thumbnail, };

export type Catalogue = {
/**
 * The app opens with the first world.
 */
worlds: Array<WorldTab>,
/**
 * The built-in settings of every world.
 */
settings: Array<string>,
/**
 * The settings that can change in mid-run without changing the cells.
 */
live_settings: Array<string>,
/**
 * What a link may name beside the settings.
 */
link_names: Array<string>, max_file_bytes: number,
/**
 * How much of a file is enough to hold any world.
 */
max_world_bytes: number,
/**
 * In characters: a note or a task, a lesson's title or a heading, and a page's text.
 */
max_note_chars: number, max_title_chars: number, max_text_chars: number,
/**
 * For a figure or a table of a report.
 */
max_caption_chars: number, };

export type Caveat = { formats: Array<string>, sentence: string, };

export type CellReading = { text: string,
/**
 * Whether the text would hide its cell if it stood at the bottom of the screen.
 */
is_cell_near_bottom: boolean, };

export type Change = "nothing" | "view_only" | "settings_only" | "stepped" | "edited" | "jumped" | "restarted";

export type Chart = { generations: Array<number>, lines: Array<ChartLine>, measures: Array<MeasureLine>, changes: Array<ChartMark>, earlier: Chart | null,
/**
 * The pinned run's chart, which may have other counts and measures. It displaces `earlier`.
 */
pinned: Chart | null, };

export type ChartLine = { name: string,
/**
 * The lengths of the line's dashes and gaps.
 */
dash: Array<number>, values: Array<number>,
/**
 * The highest value and when it came, in words that claim no more than the samples show.
 */
high: string, predicted: Array<number> | null, };

export type ChartLook = { background: Color,
/**
 * The colour of the axes and markers.
 */
ink: Color,
/**
 * The colour of each of the world's chart lines.
 */
lines: Array<Color>,
/**
 * The colour of a measure's line.
 */
measure: Color,
/**
 * The same for a zone's outside, which shares a plot with its inside.
 */
outside: Color, };

export type ChartMark = { generation: number, subject: string,
/**
 * The subject's new value.
 */
value: string, };

export type CheckRequest = { start: Uint8Array, output: Uint8Array, steps: number, rule: string,
/**
 * The board's edges, or `None` for the infinite plane.
 */
edges: Edges | null, answers: Answers, };

export type Checked = { verdict: Judgement, missing: number, extra: number, mistakes: Array<string>, notes: Array<string>, };

export type CheckedCell = {
/**
 * The cell's position from the picture's top left.
 */
at: Point,
/**
 * Whether the cell is alive in the student's output.
 */
is_alive: boolean, fault: MarkKind | null, };

export type Clarification = { question: string,
/**
 * The possible answers. If there are none, the user types the rows and the columns.
 */
options: Array<AnswerOption>, };

export type Color = string;

export type Command = { "step": number } | { "tick": number } | { "play": number } | { "player": PlayerCommand } | { "edit": Edit } | { "set_by_author": [string, string] } | { "note": NoteEdit } | { "pin": PinCommand } | { "tool": ToolCommand } | { "view": ViewCommand } | { "learn": LearnCommand } | { "learn_bar": LearnBarCommand } | { "goal": GoalCommand } | { "keep_experiment": KeptExperiment | null } | { "task": TaskCommand };

export type Commentary = {
/**
 * What the cell that is pointed at will do, and why.
 */
pointed: string | null,
/**
 * The line number of the Workshop rule that applies to that cell, in each stage that has one.
 */
lines: Array<number>, sentences: Array<string>, groups: Array<ObjectCount>, highlighted_group: number | null, legend: Array<MarkKind>,
/**
 * Set once guesses have been graded.
 */
score: string | null,
/**
 * Which of several mistakes the sentences explain, as in "2 of 5".
 */
mistake_position: string | null, };

export type Controls = "none" | "transport" | "all";

export type Counters = { generation: string, population: string, };

export type Cue = { pauses: boolean,
/**
 * The seconds for which a playing run waits.
 */
hold: number, view: Framing | null,
/**
 * The generations that the camera takes to reach `view`. With a `hold`, it moves during that
 * instead.
 */
glide: number, };

export type Derivation = "copy" | "for_readers" | { "picture": number } | { "library": string } | { "experiment": ExperimentPlan } | "kept_plan" | "saved_experiment" | { "trial": number };

export type Device = { prefers_reduced_motion: boolean, is_touch_screen: boolean, };

export type Differences = { table: Table,
/**
 * The subjects that differ, in a sentence.
 */
summary: string,
/**
 * What to do next for a fair comparison, if anything.
 */
hint: string | null,
/**
 * The pinned run's seed, if the present run would be better compared with that.
 */
better_seed: number | null, };

export type DistinguishingBoard = { caption: string, text: string, steps: number, };

export type Edges = "walls" | "wrap";

export type Edit = { "set": [string, Value] } | { "set_text": [string, string] } | { "set_size": [Value, Value] } | { "use_control": string } | "finish" | { "restore_defaults": string } | { "nudge": { names: Array<string>, upward: boolean, } } | { "start_preset": { name: string, seed: number, } } | { "fit_new_board": { viewport: Viewport, is_grown: boolean, } } | { "show_rule": { name: string | null, seed: number, } } | { "replay_under": string } | "start_again" | "clear" | { "set_own": boolean } | { "set_cell": [Point, number] } | { "set_values": [string, Array<number>] } | { "add_zone": { kind: string, centre: Point, radius: number, } } | { "reshape_zone": { index: number, field: ZoneField, value: number, } } | { "remove_zone": number } | "clear_zones" | "undo" | "redo";

export type Effect = "display" | "step" | "board" | "restart" | "start" | "start_and_step";

export type ExampleCard = { subject: string, preset: Preset,
/**
 * Whose model it is. It may be empty.
 */
credit: string, };

export type ExperimentChoices = { variables: Array<ExperimentVariable>, outcomes: Array<Outcome>, max_outcomes: number,
/**
 * The plan that the form begins with: the board's own if that still suits it.
 */
plan: ExperimentPlan, };

export type ExperimentForm = {
/**
 * What the runs start from, or else which boards have experiments.
 */
help: string,
/**
 * The world and the hash of its rules. A plan suits every board that has the same.
 */
world: string, choices: ExperimentChoices | null, };

export type ExperimentPlan = { vary: Array<Variation>, seeds: number, steps: number, outcomes: Array<string>,
/**
 * Each outcome is its mean from this step on, rather than its value at the end.
 */
average_from?: number | null,
/**
 * Each outcome is a curve, with a point every this many steps.
 */
every?: number | null, };

export type ExperimentPlot = { figure: Figure, targets: Array<Target>, };

export type ExperimentSummary = { title: string, is_complete: boolean,
/**
 * The name and the label of each plot.
 */
plots: Array<[string, string]>, notes: Array<string>,
/**
 * The first rows of the table of means.
 */
means: Table,
/**
 * Says so if the table has more rows.
 */
means_note: string | null,
/**
 * Says so if a board has no room for all the runs.
 */
keeping_note: string | null, };

export type ExperimentVariable = { name: string, label: string, values: VariedValues, };

export type Figure = { title: string, svg: string, width: number, height: number, };

export type Frame = { columns: number, rows: number,
/**
 * Whether the paint buffer goes on with a layer of the ground and one of headings.
 */
has_layers: boolean,
/**
 * Where the buffer's entries go.
 */
cells: PixelRect,
/**
 * How far every second row is shifted from the first, in cells. It is 0 for squares.
 */
stagger: number,
/**
 * Whether every row is shifted by `stagger` from the one above. A rectangle then gives the
 * position of its first row.
 */
is_slanted: boolean,
/**
 * The board's outline. `None` on the plane, and in a picture, whose background runs from edge
 * to edge.
 */
board: PixelRect | null,
/**
 * The outline of a round board that has no border, at generation 0, when its cells do not show
 * its size yet.
 */
disc: PixelRect | null, picture: PixelRect | null,
/**
 * Whether the run plays too fast for the shapes of small cells to be worth painting.
 */
is_fast: boolean, zones: Array<ZoneMark>, cursor: PixelRect | null, outline: Outline | null, marks: Array<Mark>,
/**
 * The numbers of columns and rows, while a learning tool names cells by them.
 */
axis_labels: Array<AxisLabel>,
/**
 * The area in which a goal lets a student change cells.
 */
fence: PixelRect | null,
/**
 * The notes of a picture file. On the page, notes are text beside the canvas instead.
 */
note_boxes: Array<NoteBox>, };

export type Framing = { x: number, y: number, span: number, };

export type GenerationRange = { first: number, latest: number, latest_exact: string, };

export type GoalCommand = { "set": GoalSpec | null } | { "begin_attempt": { with_solution: boolean, } } | { "end_attempt": { keeps_solution: boolean, } } | "start_over";

export type GoalForm = { goal_spec: GoalSpec | null, templates: Array<GoalTemplate>,
/**
 * The names that a goal's condition can use.
 */
names: Array<string>,
/**
 * The name and label of each setting that a student can be given.
 */
settings: Array<[string, string]>, selection: Rect | null,
/**
 * The default area for a fence.
 */
board: Rect, };

export type GoalResult = { is_met: boolean,
/**
 * The step at which the goal was met, or else the last step that it allows.
 */
steps: number,
/**
 * The outcome, and then each requirement that was missed.
 */
sentences: Array<string>, };

export type GoalSpec = {
/**
 * The instructions for the student. If empty, the student is shown `goal`.
 */
task: string,
/**
 * The condition to meet, in the goal language.
 */
goal: string, tools: AllowedTools, solution: StudentMoves | null, };

export type GoalStatus = { task: string, goal: string,
/**
 * Why the goal does not suit its board.
 */
problem: string | null, has_solution: boolean,
/**
 * Whether a student is attempting the goal. The fields below are shown to the student.
 */
is_attempting: boolean,
/**
 * How to begin. Empty once the student has made a move.
 */
hint: string, stamps: Array<string>, settings: Array<string>,
/**
 * How many cells, stamps or zones are left, in words, and whether the limit is exceeded.
 */
allowances: Array<[string, boolean]>,
/**
 * While a try is playing, the generation at which its result will be revealed.
 */
judged_at: number | null, result: GoalResult | null, };

export type GoalTemplate = {
/**
 * The goal in plain words. Here and in `goal`, a blank is written as its name in braces.
 */
task: string, goal: string, blanks: Array<Blank>, };

export type Grade = { tests: Array<TestResult>, passed: number, diagnosis: string, };

export type Gradebook = {
/**
 * The id and the name of each page that has a task.
 */
tasks: Array<[number, string]>, rows: Array<GradebookRow>,
/**
 * The marks for a spreadsheet.
 */
table: Table, };

export type GradebookRow = { student: string,
/**
 * Why the hand-in could not be marked.
 */
problem: string | null,
/**
 * What the teacher should look into, although the hand-in was marked.
 */
warnings: Array<string>,
/**
 * One for each task.
 */
results: Array<TaskResult>, solved: number,
/**
 * The number of tasks that the hand-in says are solved, but whose answers were dropped for
 * lack of room.
 */
unknown: number,
/**
 * What was handed in, with each answer's `is_solved` as the replay found it.
 */
progress: LessonProgress | null, };

export type Group = { title: string, place: Placement, is_initially_open: boolean,
/**
 * Whether the group has a button that restores its defaults.
 */
has_defaults: boolean, };

export type HandInFile = { name: string, bytes: Uint8Array, };

export type Histogram = { label: string,
/**
 * What the bars count, in the singular: `cell`, `occupant` or `step`.
 */
unit: string,
/**
 * How many values there are, their range and their mean.
 */
summary: string, bars: Array<Bar>,
/**
 * Whether each bar covers twice the range of the one before it. Heights are then logarithmic too.
 */
is_logarithmic: boolean, };

export type HistoryEntry = { session: SessionInfo,
/**
 * The world whose board came from the entry's link, once that link has been opened.
 */
linkWorld?: string, };

export type InputForm = "spaced" | "lines" | "packed" | "picture" | "pairs" | "json" | "grid";

export type ItemBody = { content: ItemContent,
/**
 * The fragment that reproduces the run, or `None` if the run was too large for one.
 */
link: string | null, };

export type ItemContent = { "figure": { title: string, svg: string, } } | { "table": Table };

export type ItemKind = "figure" | "table";

export type Judgement = "right" | "wrong" | "unclear";

export type KeptExperiment = { plan: ExperimentPlan, results: SavedResults | null, };

export type LearnBarCommand = "toggle" | { "follow_link": string } | "allow_authoring";

export type LearnBarStatus = { is_open: boolean,
/**
 * Whether the board is an exercise, so that the bar stays open and Predict stays on.
 */
is_locked: boolean, };

export type LearnCommand = "check_guesses" | "guess_again" | { "browse_mistakes": { is_forward: boolean, } } | "detect_cycle" | { "highlight_group": number } | "forget_census";

export type LearnOption = "bar" | "identify" | "check";

export type LegendEntry = { label: string, bytes: Array<number>,
/**
 * For a colour scale, the values that its first and last swatches stand for.
 */
ends: [number, number] | null, };

export type Lesson = {
/**
 * The id stays the same when the lesson is edited, so that hand-ins still match it.
 */
id: string, title: string, pages: Array<Page>, };

export type LessonProgress = {
/**
 * The lesson's id.
 */
lesson: string, title: string, student: string,
/**
 * The id of the page that is open.
 */
page: number | null, work: Array<PageAnswer>, best?: BestResult, };

export type LessonReply = { "read": Lesson | null } | { "from_link": Lesson } | { "file": string } | { "link": string } | { "solutions": Array<Solution> } | { "with_solutions": Lesson } | { "check_goal": string | null } | { "resume": LessonProgress } | { "merge": LessonProgress } | { "recheck": Array<PageAnswer> } | { "save": { progress: LessonProgress, summary: ProgressSummary, stored: string, } } | { "report": ScormReport | null } | { "hand_in": string } | { "mark": Gradebook } | { "back_up": string } | { "restore": RestorePlan };

export type LessonRequest = { "read": Uint8Array } | { "from_link": string } | { "file": Lesson } | { "link": Lesson } | { "solutions": Lesson } | { "with_solutions": { lesson: Lesson, solutions: Array<Solution>, } } | { "check_goal": Page } | { "resume": { lesson: Lesson, stored: string,
/**
 * A copy that may have the answers for which `stored` had no room.
 */
backup: string, } } | { "merge": { lesson: Lesson, progress: LessonProgress, stored: string, } } | { "recheck": { lesson: Lesson, progress: LessonProgress, } } | { "save": { lesson: Lesson, progress: LessonProgress, work: PageAnswer | null, hands_in: boolean, max_chars: number, } } | { "report": { lesson: Lesson, progress: LessonProgress, session: ScormSession, } } | { "hand_in": LessonProgress } | { "mark": { lesson: Lesson, files: Array<HandInFile>, } } | { "back_up": Backup } | { "restore": { file: Uint8Array, present: Backup, } };

export type LineColor = { line: number, color: Color,
/**
 * Where the colour begins and ends in the line, in UTF-16 units as JavaScript counts.
 */
from: number, to: number, };

export type LineEdit = { "replace": string } | "move_up" | "move_down" | "delete";

export type LinePart = {
/**
 * As it was typed. The texts of a line's parts make up the line.
 */
text: string, field: PartField | null, };

export type LineSpec = { label: string,
/**
 * The palette byte that gives the line its colour.
 */
byte: number,
/**
 * False for a line that would dwarf the others. Only its numbers are shown.
 */
is_plotted: boolean, };

export type Look = { background: Color, grid: Color | null,
/**
 * The colour of marks drawn over the board, which contrasts with the background.
 */
ink: Color,
/**
 * Whether the background runs on past the board, with no frame around it.
 */
is_frameless: boolean,
/**
 * Whether shapes are outlined by a pixel of their own colour, so that none shows a gap to the next.
 */
is_seamless: boolean,
/**
 * The colour in effect for each colour setting, by name, whether or not the user has chosen
 * it.
 */
setting_colors: Array<[string, Color]>,
/**
 * The swatch for each byte of the paint buffer.
 */
swatches: Array<Swatch>,
/**
 * The emoji for each byte; missing or empty if it has none. A large cell shows it over a faint
 * shape.
 */
emojis: Array<string>,
/**
 * If a colour scale paints the ground: the first of its bytes, which are the palette's last.
 * Their shapes fill a cell, and all other shapes stand on them with an outline.
 */
first_ground_byte: number | null,
/**
 * The shape that shows a heading of 0, in a world that has headings.
 */
pointer: string | null, legend: Array<LegendEntry>, scales: Array<ScaleLegend>, chart: ChartLook, };

export type Mark = { bounds: PixelRect, kind: MarkKind, text: string, is_alive: boolean, };

export type MarkKind = "count" | "birth" | "lonely" | "crowded" | "death" | "neighbour" | "pointed" | "target" | "guess" | "right" | "missed" | "wrong" | "object";

export type MeasureLine = { label: string,
/**
 * The title of its plot.
 */
plot: string,
/**
 * Whether it is the second line of that plot, which has another colour.
 */
is_outside: boolean, dash: Array<number>,
/**
 * `None` where the rules of the time had no such measure.
 */
values: Array<number | null>,
/**
 * The last value, rounded. Like `high`, it is empty if the run never had the measure.
 */
latest: string, high: string,
/**
 * It fits every line of the plot, in the earlier or the pinned run too.
 */
axis: ValueAxis, is_plotted: boolean, };

export type NamedRule = { family: string, name: string,
/**
 * The rule's canonical notation.
 */
notation: string, sentence: string, };

export type Note = { text: string,
/**
 * The first generation at which the note shows, and the last. A caption also gives way to the
 * next caption.
 */
from: number, to: number | null, kind: NoteKind,
/**
 * Whether `#G` and `#P` in the text stand for the generation and the population, as in a script's label.
 */
has_counters?: boolean, };

export type NoteBox = { bounds: PixelRect, font_size: number,
/**
 * Each line's text, which is centred, and the y of its baseline in the picture.
 */
lines: Array<[string, number]>, };

export type NoteEdit = { "add_label": Pixel | null } | "add_caption" | { "change": [number, Note] } | { "set_from": [number, number] } | { "set_until": [number, number | null] } | { "drag_label": [number, Pixel] } | { "nudge_label": [number, Point] } | { "set_caption_view": [number, boolean] } | { "remove": number } | "drop_playback";

export type NoteKind = { "label": Point } | { "caption": Cue };

export type NumberSpec = { name: string, label: string,
/**
 * The states that have the number.
 */
states: Array<number>, is_heading: boolean,
/**
 * Whether a colour scale depends on the number.
 */
has_scale: boolean,
/**
 * The value of a cell that nothing has changed.
 */
initial: number,
/**
 * The lowest and the highest value, if the number has a range.
 */
range: [number, number] | null,
/**
 * The ends of the brush's slider, and the size of its steps.
 */
slider: [number, number, number],
/**
 * What the brush paints until another value is chosen.
 */
brush_value: number, };

export type NumberSummary = { name: string,
/**
 * The states that carry it. There are none if it stays on the cell.
 */
carriers: Array<string>, range: [number, number] | null, };

export type ObjectCount = {
/**
 * As in "4 blocks".
 */
label: string,
/**
 * The object's apgcode, unless the label already shows it.
 */
apgcode: string | null, thumbnail: Thumbnail, };

export type Origin = { "link": string } | { "file": Uint8Array } | { "reread": { file: Uint8Array, choice: ReadingChoice, } } | { "world_to_mend": Uint8Array } | { "element": {
/**
 * The attributes that say which board it is, and set the built-in worlds' settings.
 */
link: string,
/**
 * The other attributes, also written as a link. Some may name the sliders of a written world.
 */
others: string, file: Uint8Array | null, } } | { "storage": Uint8Array } | { "lesson_page": { scene: string, moves: StudentMoves | null,
/**
 * Whether the guesses among the moves are to be graded at once.
 */
is_marked: boolean, } };

export type Outcome = { name: string,
/**
 * What it is called when it is read at the end of a run.
 */
label: string,
/**
 * What it is called in a mean over time or a curve.
 */
label_over_time: string, };

export type Outline = { bounds: PixelRect,
/**
 * A stamp's spans of cells.
 */
preview: Array<PixelRect>, };

export type Page = {
/**
 * The id stays with the page when pages are reordered.
 */
id: number, heading: string,
/**
 * The page's prose, with one paragraph on each line.
 */
text: string,
/**
 * The page's board, as a whole scene file.
 */
scene: string, };

export type PageAnswer = { page: number, moves: StudentMoves, is_solved: boolean,
/**
 * The page's checksum when it was last worked on.
 */
checksum?: number,
/**
 * Whether the moves were left out for lack of room.
 */
is_dropped?: boolean, };

export type PageLoad = {
/**
 * Absent if the app has never shown this entry.
 */
entry?: HistoryEntry, isReload: boolean, hasLink: boolean,
/**
 * The id of the session made from this tab's autosaves under the first release.
 */
firstReleaseId?: string,
/**
 * An id that no session has.
 */
newId: string,
/**
 * The world to show if no session is stored.
 */
defaultWorld: string, };

export type Paper = {
/**
 * In pixels. Text has the same size at any width.
 */
width: number, is_dark: boolean, };

export type PartField = { "kind": "number" } | { "kind": "color", color: Color, } | { "kind": "choice", options: Array<string>, };

export type Picture = { frame: Frame,
/**
 * The address of the paint buffer in the wasm's memory.
 */
buffer: number, };

export type PinCommand = "pin" | "unpin" | "swap" | "go_back";

export type PinnedStatus = {
/**
 * Of the generation that the pinned run has reached.
 */
counters: Counters,
/**
 * Why the pinned run is not at the present run's generation.
 */
why_out_of_step: string | null, is_catching_up: boolean, };

export type Pixel = { x: number, y: number, };

export type PixelRect = { x: number, y: number, width: number, height: number, };

export type Placement = "panel" | "panel_top" | "panel_on_plane" | "transport" | "chart" | "learn" | "nowhere";

export type PlayerCommand = { "attach": { preferences: Preferences | null, watched: Array<string>, } } | "play" | "pause" | "toggle_play" | { "autoplay": { link: string, device: Device, } } | { "configure": { options: string, device: Device, } } | { "set_drawing": boolean } | "toggle_pen" | { "set_dark": boolean } | { "set_visible": boolean };

export type PlayerEvent = "acted" | "board_replaced" | { "error": string } | { "news": string } | { "solved": { goal: string | null, } } | { "learn_option_applied": { opens_checker: boolean, } } | { "task_ended": { is_complete: boolean, } };

export type PlayerOptions = { is_embedded: boolean, is_scorm_package: boolean,
/**
 * If `None`, the pattern's own script decides.
 */
autoplay: boolean | null, controls: Controls, may_draw: boolean, may_edit_rules: boolean, learn: LearnOption | null,
/**
 * Why a value could not be read. The other options still say where to show this.
 */
error: string | null, };

export type PlayerStatus = { is_playing: boolean,
/**
 * Whether a drag or a key marks cells. Predict needs that even where nobody may draw.
 */
has_pen: boolean,
/**
 * Whether Draw is on, and neither Select nor a stamp has taken its place.
 */
is_pen_out: boolean, };

export type Point = { x: number, y: number, };

export type Preferences = {
/**
 * Whether a drag paints. Otherwise it pans.
 */
is_drawing: boolean,
/**
 * Whether the page around the board is dark.
 */
is_dark: boolean, is_learn_bar_open: boolean, };

export type Preset = { name: string,
/**
 * What to look for, in a sentence.
 */
help: string,
/**
 * The generation that the preset's thumbnail shows.
 */
picture_step: number, };

export type Problem = {
/**
 * `None` for a problem with the whole text.
 */
line: number | null, message: string,
/**
 * A text that has only warnings still runs.
 */
is_warning: boolean, };

export type Progress = { label: string, share: number, };

export type ProgressSummary = {
/**
 * Whether each page is solved, or `None` for a page with no task.
 */
pages: Array<boolean | null>, solved: number, tasks: number, percent: number,
/**
 * The numbers, from 1, of the solved pages whose answers were dropped.
 */
dropped: Array<number>, };

export type Query = "spec" | "status" | { "look": { is_dark: boolean, } } | "frame" | "revision" | "progress" | "stop_message" | "cursor" | "selected" | { "cells_lost_by_setting": { name: string, value: Value, } } | { "cells_lost_by_defaults": { group: string, } } | { "scale_ends": { number: string, } } | "goal_form" | { "default_goal": { goal: string, } } | "alternative_readings" | "formats" | "caveats" | "lost_counts" | "lost_pinned_counts" | { "counts_csv": { has_heading: boolean, } } | { "grid_csv": { number: string | null, } } | { "svg": { side: number, is_dark: boolean, } } | "board_name" | "suggested_generations" | { "chart_figure": { shown: Array<string> | null, } } | "chart_table" | { "histogram_figure": { name: string, } } | { "histogram_table": { name: string, } } | "results_table" | "census_table" | "gif" | "verdict" | { "experiment_form": { is_ready_made: boolean, } } | "kept_plan" | "kept_id" | { "experiment_setup": { plan: ExperimentPlan, } } | "run_count" | "next_batch" | { "run_result": { index: number, } } | "experiment_summary" | { "experiment_plot": { name: string, screen: Paper | null, } } | "means_table" | "run_groups" | { "run_description": { index: number, } } | "experiment_warnings" | "experiment_to_keep";

export type ReadBoard = { caption: string,
/**
 * Which mark was read as which state.
 */
legend: string,
/**
 * Where the picture's top left cell lies on the board.
 */
corner: Point, columns: number, rows: number,
/**
 * The cells that are alive or should be.
 */
cells: Array<CheckedCell>, };

export type ReaderControls = { controls: Controls, may_draw: boolean, may_edit_rules: boolean, learn: LearnOption | null, };

export type ReadingChoice = {
/**
 * The index of the board among those in the file.
 */
board: number,
/**
 * The index of the way to split the board's lines into cells.
 */
parse: number, is_swapped: boolean, is_transposed: boolean, };

export type ReadyMadeExperiment = { title: string,
/**
 * The board that the experiment starts from, as a link.
 */
board: string, plan: ExperimentPlan, };

export type Rect = { left: number, top: number, width: number, height: number, };

export type Report = { title: string, author: string, items: Array<ReportItem>, };

export type ReportEdit = { "set_title": string } | { "set_author": string } | { "add": ReportItem } | { "set_caption": { id: string, from: string, to: string, } } | { "move": { id: string, is_up: boolean, } } | { "set_removed": { id: string, is_removed: boolean, } } | { "delete": { id: string, } };

export type ReportItem = {
/**
 * The item's body is stored under this.
 */
id: string, kind: ItemKind,
/**
 * Plain text, with a line for each paragraph.
 */
caption: string,
/**
 * A removed item has no number and is not printed. It keeps its place, to be put back in.
 */
is_removed: boolean, };

export type RestorePlan = {
/**
 * The boards have ids that are not in use. Each progress has been merged with what the browser
 * had.
 */
additions: Backup,
/**
 * Why some progress was left out.
 */
warnings: Array<string>, };

export type ResultsTable = { title: string,
/**
 * The headings of the columns after the first; none if there is just one.
 */
columns: Array<string>,
/**
 * Each row's heading, then its cells.
 */
rows: Array<Array<string>>, };

export type Review = {
/**
 * The whole text, cut into pieces for highlighting.
 */
pieces: Array<[Role, string]>,
/**
 * The colours that the text names.
 */
swatches: Array<LineColor>, problems: Array<Problem>,
/**
 * The number and the text of each line that says something, with the rows that continue it.
 */
lines: Array<[number, string]>, states: Array<string>, groups: Array<string>, numbers: Array<NumberSummary>, sliders: Array<string>, zones: Array<string>, directions: Array<string>,
/**
 * The declared width and height.
 */
board: [number, number], };

export type Role = "plain" | "word" | "number" | "state" | "setting" | "prose" | "comment" | "mistake";

export type RulesText = { text: string,
/**
 * A hash of the text, by which the page notices a change.
 */
hash: number, };

export type RunGroup = { label: string,
/**
 * The index and the label of each run.
 */
runs: Array<[number, string]>, };

export type RunResult = {
/**
 * Each outcome at the first point, then each at the next. NaN is no value.
 */
values: Array<number>,
/**
 * The step at which the run was seen to end.
 */
ended_at: number | null,
/**
 * What stopped a run that failed. It has no values.
 */
error: string | null, };

export type SaveTarget = "link" | "run_link" | { "file": string } | "counts" | "pinned_counts" | "runs" | "storage" | "lesson_page";

export type SavedBoard = { id: string, name: string, world: string,
/**
 * Milliseconds since 1970.
 */
saved_at: number, text: string, };

export type SavedProgress = { lesson: string, text: string, };

export type SavedResults = {
/**
 * The settings, rules and zones of the runs, and the plan, as a link. The board that keeps the
 * results may have changed since.
 */
link: string,
/**
 * The runs, as packed 64-bit floats.
 */
runs: string,
/**
 * Why the first run that failed did so.
 */
error: string, };

export type SavedWork = { sessions: Array<StoredSession>,
/**
 * My boards. They are not needed if the history entry's own session is stored.
 */
boards: Array<BoardSummary>,
/**
 * The saves that wait in localStorage, oldest first.
 */
pending: Array<BoardSave>, };

export type ScaleLegend = { label: string,
/**
 * The lowest and the highest value.
 */
ends: [string, string],
/**
 * Each colour, after its place on the scale from 0 to 1.
 */
stops: Array<[number, Color]>,
/**
 * The index of the number that the scale shows, if its formula is only that.
 */
number: number | null, };

export type ScormReport = { progress: Array<[string, string]>,
/**
 * Elements that a platform may refuse without harm.
 */
details: Array<[string, string]>,
/**
 * The score comes first, because Open edX publishes it when the status arrives.
 */
grade: Array<[string, string]>,
/**
 * The score that the platform then holds.
 */
percent: number, };

export type ScormSession = { mode: string, status: string, score: string, seconds: number, };

export type SessionInfo = { id: string, shown: string, isVisit: boolean, };

export type SessionPlan = { info: SessionInfo, boards: { [key in string]: StoredBoardRef },
/**
 * Whether this is the history entry's own session, or a copy of that.
 */
isFromEntry: boolean,
/**
 * Whether the address's link must be opened, as the session has no board from it.
 */
opensLink: boolean,
/**
 * The world whose stored board came from the address's link.
 */
linkWorld: string | null,
/**
 * The `other_work_since` of [`later_work`].
 */
otherWorkSince: number | null, };

export type Setting = { name: string, label: string, help: string, group: Group, effect: Effect, kind: SettingKind, };

export type SettingKind = { "type": "field", min: number, max: number, default: number, } | { "type": "slider", min: number, max: number, default: number, } | { "type": "share", default: number, slider_max: number, } | { "type": "range", min: number, max: number, default: number, step: number, is_percent: boolean, } | { "type": "rate", min: number, max: number, default: number, stops: Array<number>, } | { "type": "switch", default: boolean, } | { "type": "choice", choices: Array<[string, string]>, default: string, } | { "type": "oneof", numbers: Array<number>, default: number, } | { "type": "counts", max: number, default: string, } | { "type": "rule" } | { "type": "color" };

export type SettingState = { value: Value, help: string,
/**
 * Whether the run began with another value, so that this one waits for the next start.
 */
needs_restart: boolean,
/**
 * Whether the setting has any effect, given the others.
 */
is_relevant: boolean,
/**
 * Whether to ask `Query::CellsLostBySetting` before a change, as its loss of cells would surprise.
 */
may_crop: boolean, };

export type ShownNote = {
/**
 * The note's index in the run's list of notes.
 */
index: number, text: string,
/**
 * The middle of a label's cell, in percent of the canvas's width and height. A caption has none.
 */
position: [number, number] | null, };

export type Solution = {
/**
 * The page's id. `checksum` tells which version of the page was solved.
 */
page: number, checksum: number,
/**
 * The `solution` line of the page's scene.
 */
line: string, };

export type Spec = { name: string, title: string,
/**
 * A few sentences for a first visit. It may be empty.
 */
synopsis: string,
/**
 * For a Workshop world, the text that this spec was made from.
 */
rules_text: RulesText | null, settings: Array<Setting>,
/**
 * The names of a cell's states, from 0 up. A state's number is also that of its swatch.
 */
states: Array<string>,
/**
 * The numbers that cells have beside their states.
 */
numbers: Array<NumberSpec>, zone_kinds: Array<ZoneKind>, presets: Array<Preset>,
/**
 * The names of the values that [`Model::measures`](super::Model::measures) returns.
 */
measures: Array<string>, has_histograms: boolean,
/**
 * The chart's lines. They match the first of the counts, in order.
 */
lines: Array<LineSpec>,
/**
 * Whether the model is a [`PatternModel`](super::PatternModel).
 */
has_patterns: boolean,
/**
 * Whether full screen cycles through the presets.
 */
has_slideshow: boolean, };

export type Speeds = {
/**
 * The rate and the label of each of the slider's stops.
 */
stops: Array<[number, string]>,
/**
 * The index of the stop at or above the present speed.
 */
position: number, reading: string,
/**
 * The labels at the slider's two ends.
 */
ends: [string, string],
/**
 * Whether the speed means "as fast as it goes".
 */
is_max_speed: boolean, };

export type StaticAnswer = { "review": Review } | { "completions": [string, Array<string>] } | { "with_line": string } | { "edit_line": [string, number] } | { "line_parts": Array<LinePart> } | { "examples": Array<ExampleCard> } | { "cards": Array<Card> } | { "search": Array<string> } | { "named_rules": Array<NamedRule> } | { "rule_thumbnail": Thumbnail } | { "ready_made_experiments": Array<ReadyMadeExperiment> } | { "test_set": string } | { "test_file": TestFile } | { "test_inputs": Array<string> } | { "grade": Grade } | { "function_plan": string } | { "function_tests": Array<string> } | { "function_grade": Grade } | { "text_csv": string } | { "retitled": Figure } | { "table_html": string } | { "table_tsv": string } | { "table_csv": string } | { "read_report": Report } | { "report_text": string } | { "edited_report": Report } | { "item_labels": Array<string | null> } | { "new_body_text": string } | { "read_body": ItemBody } | { "report_frame": [string, string] } | { "item_html": string } | { "plan_session": SessionPlan } | { "later_work": string | null } | { "board_after_save": BoardSummary } | { "merged_session": StoredSession } | { "superseded_saves": Array<string> } | { "expired_sessions": Array<string> };

export type StaticQuery = { "review": { text: string, } } | { "completions": { before: string, after: string, } } | { "with_line": { text: string, line: string, } } | { "edit_line": { text: string, line: number, edit: LineEdit, } } | { "line_parts": { text: string, line: number, } } | { "examples": { text: string, } } | "cards" | { "search": { text: string, } } | "named_rules" | { "rule_thumbnail": { name: string, } } | "ready_made_experiments" | { "test_set": { rule: string, edges: Edges | null, } } | { "test_file": { framework: TestFramework, rule: string, edges: Edges | null, } } | { "test_inputs": { suite: TestSuite, } } | { "grade": { suite: TestSuite, runs: Array<TestRun>, } } | { "function_plan": { rule: string, edges: Edges, } } | { "function_tests": { rule: string, edges: Edges, } } | { "function_grade": { rule: string, edges: Edges, report: string, } } | { "text_csv": { rows: Array<Array<string>>, } } | { "retitled": { figure: Figure, title: string, } } | { "table_html": { table: Table, } } | { "table_tsv": { table: Table, } } | { "table_csv": { table: Table, } } | { "read_report": { title: string, text: string, } } | { "report_text": { report: Report, } } | { "edited_report": { report: Report, edits: Array<ReportEdit>, } } | { "item_labels": { report: Report, } } | { "new_body_text": { report: Report, body: ItemBody, } } | { "read_body": { text: string, } } | { "report_frame": { report: Report, } } | { "item_html": { label: string, caption: string, body: string, address: string, } } | { "plan_session": { saved: SavedWork, load: PageLoad, } } | { "later_work": { boards: Array<BoardSummary>, held: { [key in string]: StoredBoardRef }, other_work_since: number | null, } } | { "board_after_save": { save: BoardSave, last_written: BoardSummary | null, source: BoardSummary | null, new_id: string, } } | { "merged_session": { stored: StoredSession | null, saved: StoredSession, } } | { "superseded_saves": { pending: Array<BoardSave>, later: BoardSave, } } | { "expired_sessions": { sessions: Array<StoredSession>, now: number, } };

export type Status = { can_undo: boolean, can_redo: boolean, board: BoardIdentity,
/**
 * Whether the rules' start lines have changed since the run began.
 */
needs_restart: boolean,
/**
 * Whether the text in the Workshop's editor has a mistake.
 */
has_mistake: boolean,
/**
 * Whether the board has gone back to earlier rules than those last typed.
 */
has_later_rules: boolean, can_step_back: boolean,
/**
 * Whether the author has run on, so that readers would not begin at the start.
 */
is_past_start: boolean,
/**
 * Whether a step is so quick that it needs no task.
 */
is_step_quick: boolean, is_infinite: boolean,
/**
 * Whether the board is bounded and only chance has filled it, so that no part matters most.
 */
is_soup: boolean,
/**
 * Whether Explain or Predict is on. They need the pointer even while Draw is off.
 */
uses_learn_tool: boolean, is_predicting: boolean, has_captions: boolean,
/**
 * Whether a pattern's script has a say in how the board plays.
 */
has_playback: boolean, has_pinned_run: boolean,
/**
 * Where cells differ only in their numbers, there is nothing to count.
 */
has_population: boolean, is_attempting_goal: boolean,
/**
 * Whether the latest try met the goal, or the latest guesses were right.
 */
is_solved: boolean,
/**
 * How the board repeats, in words, once that is known.
 */
cycle: string | null, };

export type StoredBoardRef = { state: string, savedAt: number,
/**
 * The board's id in My boards, if it is there.
 */
board?: string, };

export type StoredSession = { info: SessionInfo, savedAt: number, boards: { [key in string]: StoredBoardRef }, };

export type StudentMoves = {
/**
 * The column, row and state of each changed cell.
 */
cells: Array<[number, number, number]>,
/**
 * The kind, column, row and shape of each added zone.
 */
zones: Array<[number, number, number, ZoneShape]>, settings: Array<[string, Value]>,
/**
 * The cells that were marked under Predict.
 */
guesses: Array<[number, number]>, };

export type Swatch = { color: Color,
/**
 * One of [`shapes`], used when cells are large enough.
 */
shape: string, };

export type Switch = {
/**
 * `None` if the outcome depends on how the neighbours are arranged.
 */
is_on: boolean | null,
/**
 * The rule after a click on this toggle.
 */
leads_to: string, };

export type Switches = {
/**
 * The birth toggles, indexed by the number of live neighbours.
 */
birth: Array<Switch>, survival: Array<Switch>,
/**
 * A one-dimensional rule's cases as textbooks list them, each with its three cells.
 */
cases: Array<[[boolean, boolean, boolean], Switch]>, };

export type Table = { title: string,
/**
 * The headings, with the units.
 */
columns: Array<string>,
/**
 * Numbers are written as [`plain`] writes them.
 */
rows: Array<Array<string>>, };

export type Target = { id: number, x: number, y: number, width: number, height: number, };

export type TaskCommand = { "step": { is_forward: boolean, } } | { "go_to": string } | { "go_to_with_samples": string } | "go_to_start" | { "retry": number } | { "compare": number } | "identify" | "try" | { "check": CheckRequest } | { "record": { generations: number, is_dark: boolean, } } | { "add_frame": Uint8Array } | "resume_experiment" | "delegate_batch" | { "results": { first: number, results: Array<RunResult>, } } | "work" | "cancel";

export type TaskResult = {
/**
 * `None` if there is no answer.
 */
is_solved: boolean | null, remark: string, };

export type TestFile = { name: string, text: string, };

export type TestFramework = "pytest" | "junit" | "node";

export type TestResult = { is_passed: boolean, remark: string, };

export type TestRun = { "output": Uint8Array } | { "failure": string };

export type TestSuite = { rule: string, edges: Edges, input: InputForm, };

export type Thumbnail = { bounds: Rect,
/**
 * `None` for a two-state rule, whose picture takes the page's colours.
 */
background: Color | null,
/**
 * The colour of each state, with its cells as an SVG path.
 */
layers: Array<[Color | null, string]>, };

export type ToolCommand = { "set_brush": Brush } | { "set_brush_value": number } | { "add_zone": number } | { "hover": Pixel | null } | { "press": Pixel } | { "drag": Pixel } | "lift" | "release" | "cancel_stroke" | { "move_cursor": { by: Point, has_shift: boolean, } } | "press_cursor" | "hide_cursor" | "select" | "select_all" | "delete_selection" | { "fill_selection": { seed: number, } } | { "take_stamp": string } | { "paste": string } | { "turn": Turn } | "advance" | "dismiss" | "switch_to_pen";

export type ToolStatus = { brush: Brush,
/**
 * The only brushes on offer, or `None` if all are.
 */
allowed: Array<Brush> | null, is_selecting: boolean, has_selection: boolean, has_stamp: boolean,
/**
 * The name, size and place of the stamp or the selection.
 */
summary: string | null,
/**
 * Set if the stamp's pattern is meant for another rule.
 */
warning: string | null, };

export type Turn = "clockwise" | "flip";

export type Update = {
/**
 * The name and the JSON of each watched part that has changed.
 */
changes: Array<[keyof ViewState, string]>, events: Array<PlayerEvent>,
/**
 * What to paint, if the canvas is out of date.
 */
picture: Picture | null,
/**
 * The pinned run at the same generation, for a canvas of the same size.
 */
pinned_picture: Picture | null,
/**
 * Whether the page should call `next_frame`.
 */
needs_frame: boolean,
/**
 * Whether the page should save the board, if its revision has changed.
 */
is_save_due: boolean, };

export type Value = number | boolean | string | string;

export type ValueAxis = { low: number, high: number,
/**
 * Round numbers, evenly spaced from `low` to `high`.
 */
labels: Array<string>, };

export type Variation = { setting: string, values: VariedValues, };

export type VariedValues = { "range": [Value, Value, number] } | { "list": Array<Value> };

export type Verdict = { checked: Checked, summary: string,
/**
 * The sentence that introduces the mistakes.
 */
diagnosis: string, distinguishing_board: DistinguishingBoard | null,
/**
 * The question whose answer would decide an unclear verdict.
 */
clarification: Clarification | null,
/**
 * The start, and then the output if a board was found in it.
 */
boards: Array<ReadBoard>, };

export type ViewCommand = { "resize": Pixel } | { "pixel_ratio": number } | "keep_view_width" | "fit" | "cover" | { "pan": Pixel } | { "zoom": { anchor: Pixel, factor: number, } };

export type ViewState = { player: PlayerStatus, counters: Counters, status: Status, timeline: GenerationRange,
/**
 * The progress of the long task, while there is one.
 */
progress: Progress | null, speeds: Speeds,
/**
 * The steps a second that play reaches, if that is fewer than the set speed.
 */
actual_speed: number | null,
/**
 * How the run has ended, or why it stands still.
 */
ending: string | null, preferences: Preferences, reader_controls: ReaderControls | null, spec: Spec, look: Look,
/**
 * What each setting's control shows, by the setting's name.
 */
settings: { [key in string]: SettingState },
/**
 * The rule explorer's switches for the present rule.
 */
switches: Switches,
/**
 * The name of the preset that the run began as.
 */
preset: string | null,
/**
 * The pattern's name and comments, without its script.
 */
about: About, zones: Array<ZoneFields>,
/**
 * The text in the Workshop's editor, if the board is not running under it.
 */
unapplied_text: string | null, chart: Chart, histograms: Array<Histogram>, results_table: ResultsTable | null,
/**
 * The plan of an experiment that came with the board, and has not been run.
 */
unrun_experiment: ExperimentPlan | null, pinned: PinnedStatus | null, pinned_look: Look | null, pinned_lines: Array<LineSpec> | null, pinned_ending: string | null, differences: Differences | null,
/**
 * It has a value only while both runs are at one generation.
 */
results_of_both: Table | null, tools: ToolStatus, brushes: Array<BrushOption>, cell_reading: CellReading | null, learn_bar: LearnBarStatus, commentary: Commentary, notes: Array<Note>, shown_notes: Array<ShownNote>, goal: GoalStatus | null,
/**
 * A student's answer to the goal, or to Predict.
 */
moves: StudentMoves | null,
/**
 * The next generation at which the run was edited, if it has gone back to before an edit.
 */
next_edit: string | null, };

export type Viewport = { width: number, height: number, };

export type WorldTab = { name: string, title: string,
/**
 * The link to the world's first board.
 */
link: string, };

export type ZoneField = "x" | "y" | "radius" | "left" | "top" | "width" | "height";

export type ZoneFields = {
/**
 * An index into the spec's `zone_kinds`.
 */
kind: number, fields: Array<[ZoneField, number]>,
/**
 * Whether the radius follows the rules' sliders, and cannot be typed.
 */
has_fixed_radius: boolean, };

export type ZoneKind = { name: string, label: string, color: Color,
/**
 * Tells the kinds apart by more than colour.
 */
is_dashed: boolean,
/**
 * Whether the brush of this kind places rectangles, and not discs.
 */
is_rectangular: boolean, };

export type ZoneMark = { kind: ZoneKind, is_rectangle: boolean, bounds: PixelRect,
/**
 * Where the zone can be grabbed, as shares of the width and the height of `bounds`.
 */
handles: Array<[number, number]>, };

export type ZoneShape = number | { width: number, height: number, };
