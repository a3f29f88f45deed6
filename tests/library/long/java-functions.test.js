// `lifetank grade --function` on Java as first-year students write it.

import { test } from "node:test";
import { assertSteps, java, sizedBy } from "../../support/functions.js";
import { needs } from "../../support/students.js";

const JAVA = needs("javac");

const FRESH = "new int[grid.length][grid[0].length]";
const ofType = (type) => [
  ["int[][]", `${type}[][]`],
  ["new int", `new ${type}`],
];
const BOOLEANS = [...ofType("boolean"), [" == 1", ""], ["] = 1", "] = true"]];
const VOID = ["int[][] step", "void step"];
const having = (members) => ["// more", members];

const LISTS = `
static List<List<Boolean>> step(ArrayList<ArrayList<Boolean>> rows) {
  int[][] cells = rows.stream().map(row -> row.stream().mapToInt(it -> it ? 1 : 0).toArray()).toArray(int[][]::new);
  List<List<Boolean>> next = new ArrayList<>();
  for (int[] row : tick(cells)) next.add(Arrays.asList(Arrays.stream(row).mapToObj(it -> it == 1).toArray(Boolean[]::new)));
  return next;
}`;

test("a method may take and give its board in any usual way", JAVA, (t) => {
  const withSizes = [
    ["] grid)", "] grid, int w, int h)"],
    ["int c)", "int c, int w, int h)"],
    ["r, c)", "r, c, w, h)"],
  ];
  const sized = (members, ...changes) =>
    java(...sizedBy("ROWS", "COLS"), having(members), ...changes);
  assertSteps(t, {
    "Booleans.java": [java(...BOOLEANS, ["public static", "private static"])],
    "Bytes.java": [java(...ofType("byte"))],
    "Lists.java": [java(["step", "tick"], having(LISTS))],
    "InPlace.java": [
      java(VOID, ["return next", "System.arraycopy(next, 0, grid, 0, next.length)"]),
    ],
    "Second.java": [
      java(
        VOID,
        ["] grid)", "] grid, int[][] next)"],
        [`int[][] next = ${FRESH};`, ""],
        ["return next;", ""],
      ),
    ],
    "XFirst.java": [java(...withSizes, ...sizedBy("w", "h"))],
    "Constants.java": [sized("static final int ROWS = 3, COLS = 3;")],
    "Pixels.java": [
      java(
        ...sizedBy("HEIGHT / CELL", "WIDTH / CELL"),
        having("static final int WIDTH = 800, HEIGHT = 600, CELL = 10;"),
      ),
    ],
    "Unset.java": [sized("static int ROWS, COLS;")],
    "Overloads.java": [
      java(having("void step() {} static int step(int[][] grid, String s) { return 0; }")),
    ],
    "Instance.java": [java(["static ", ""])],
  });
});

test("the rest of the program does not get in the way", JAVA, (t) => {
  const [, count, step] = java().split(/(?= {2}(?:public )?static)/);
  assertSteps(t, {
    "Frame.java": [java(having("static javax.swing.JFrame frame = new javax.swing.JFrame();"))],
    "Block.java": [
      java(
        having(
          "enum Mode { ON(), OFF } static int[][] grid; static int speed = new Scanner(System.in).nextInt(); static { new java.awt.Frame(); System.exit(1); }",
        ),
      ),
    ],
    "Table.java": [
      java(
        ["n == 3 ||", "BORN.contains(n) ||"],
        having(
          "static final Set<Integer> BORN = new HashSet<>(); static final int THREE; static { THREE = 3; } static { fill(); } static void fill() { BORN.add(THREE); }",
        ),
      ),
    ],
    "Drawn.java": [
      `import edu.princeton.cs.algs4.StdDraw;${java(having("static void draw() { StdDraw.show(); }"))}`,
    ],
    "Fx.java": [
      java(
        ["import java.util.*;", "import javafx.application.Application; import javafx.event.*;"],
        ["class Life", "class Life extends Application implements Runnable, EventHandler<Event>"],
        having(`Color on = Color.RED, off; static Stage stage; Life() { super(1); }
          @Override public void start(Stage s) { stage.show(); } @Override public void init() {}
          public void run() {} class Cell extends Pane { Cell() { setStyle(""); } }
          public static void main(String[] words) { launch(words); }`),
      ),
    ],
    "Talks.java": [java(["return next", 'System.out.println("form"); return next'])],
    "Latin.java": [Buffer.from(`// Zoë\r\n${java()}`, "latin1")],
    "Marked.java": [`\ufeff${java()}`],
    project: [
      {
        "src/life/Life (1).java": `package life; import util.Cells; public class Life { ${step.replace("count", "Cells.count")}`,
        "src/util/Cells.java": `package util; public class Cells { public ${count} }`,
        "src/life/LifeTest.java":
          "package life; import org.junit.Test; class LifeTest { @Test void t() {} }",
      },
    ],
  });
});

test("a mistake is named, and any other trouble is said plainly", JAVA, (t) => {
  const writesAll = ["next[r][c] = 1;", "next[r][c] = 1; else next[r][c] = 0;"];
  const buffer = [
    [`int[][] next = ${FRESH};`, ""],
    having("static final int ROWS = 9, COLS = 9; static int[][] next = new int[ROWS][COLS];"),
  ];
  assertSteps(t, {
    "Shallow.java": [java([FRESH, "grid.clone()"], writesAll), /^"It updates in place/],
    "Buffer.java": [java(...buffer, writesAll), /^"After the first step it updates in place/],
    "Rebinds.java": [java(VOID, ["return next", "grid = next"]), /^"It returns no board/],
    "Edge.java": [
      java(["y >= 0 && ", ""]),
      /ArrayIndexOutOfBoundsException: Index -1 .*\(line 9\)/,
    ],
    "Typo.java": [
      java(["return next", "return nxt"]),
      /not compile: cannot find symbol variable nxt \(Typo\.java, line 20\)/,
    ],
    "Helper.java": [java(["return total", "return totl"]), /cannot find symbol variable totl/],
    "Field.java": [
      java(["n == 3", "n == three"], having("static Integr three = 3;")),
      /not compile: cannot find symbol class Integr/,
    ],
    "Syntax.java": [java(["return next;", "return next"]), /not compile: ';' expected/],
    "Named.java": [java(["step", "tick"]), /It has no function step\. It has count, tick\./],
    "Chars.java": [
      java(...ofType("char")),
      /step\(char\[\]\[\]\) takes no board of numbers or booleans/,
    ],
    "Object.java": [
      java(["static ", ""], having("Life(int size) {}")),
      /step is a method of an object/,
    ],
    "Window.java": [
      java(having("static javax.swing.JFrame f = new javax.swing.JFrame();"), [
        "return next",
        "f.repaint(); return next",
      ]),
      /static initialiser crashed: .*opens a window/,
    ],
    "Exits.java": [
      java(["return next", "System.exit(0); return next"]),
      /It ended the whole program/,
    ],
  });
});
