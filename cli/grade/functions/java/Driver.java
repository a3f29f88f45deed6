package lifetank;

import static java.util.stream.Collectors.joining;
import static lifetank.Protocol.say;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.*;
import lifetank.Protocol.CannotCall;

/** Reports on a student's Java method: `Driver FILE NAME`, with the plan as input. */
public class Driver {
  public static void main(String[] arguments) throws Exception {
    var tests = Protocol.tests();
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try {
      report(new Compilation(Path.of(arguments[0]), arguments[1]), tests);
    } catch (CannotCall error) {
      say(error.fields);
    }
    // A thread of the student's must not keep the process alive.
    Runtime.getRuntime().halt(0);
  }

  static void report(Compilation program, List<Protocol.Test> tests) throws Exception {
    var first = Step.chosenFrom(program);
    if (!program.sizeNames.isEmpty()) say("sizes", String.join(", ", program.sizeNames));
    var roles =
        Stream.concat(first.roles.stream(), program.sizeNames.stream().map(Protocol::roleOf));
    var hasSides = roles.anyMatch(role -> role.equals("width") || role.equals("height"));
    var form = first.formOf("board");
    for (var isXFirst : hasSides ? List.of(false, true) : List.of(false)) {
      say("form", form.container(), form.cells());
      for (var test : tests) {
        int rows = test.start.length, columns = test.start[0].length;
        var sizes = new HashMap<String, Object>(Map.of("rows", rows, "columns", columns));
        sizes.put("pixels", 1);
        sizes.put("width", isXFirst ? rows : columns);
        sizes.put("height", isXFirst ? columns : rows);
        // The classes are loaded anew, so that all that they work out from the size follows it.
        var step = Step.chosenFrom(program);
        var holder = step.startClass(sizes);
        say("test");
        reportCalls(step, holder, sizes, test);
      }
    }
  }

  static void reportCalls(Step step, Object holder, Map<String, Object> values, Protocol.Test test)
      throws Exception {
    var form = step.formOf("board");
    var board = form.board(test.start);
    var hasOutput = step.roles.contains("output");
    for (int count = 0; count < test.steps; count++) {
      values.put("board", board);
      if (hasOutput) {
        values.put(
            "output",
            step.formOf("output").board(new int[test.start.length][test.start[0].length]));
      }
      var before = Form.rowsOf(board);
      Object returned;
      try {
        returned = step.method.invoke(holder, step.roles.stream().map(values::get).toArray());
      } catch (InvocationTargetException error) {
        say("crash", Protocol.describe(error.getCause()));
        return;
      }

      var result = Form.rowsOf(returned) != null ? returned : board;
      if (result != returned && before.equals(Form.rowsOf(board))) {
        if (hasOutput) {
          result = values.get("output");
        } else if (step.method.getReturnType() != void.class) {
          say("value", returned == null ? null : "a " + returned.getClass().getSimpleName());
          return;
        }
      }
      var cells = checkedCells(Form.rowsOf(result), test.start);
      if (cells == null) return;
      var digits = Stream.of(cells).map(row -> Arrays.toString(row).replaceAll("\\D", ""));
      var container = result == returned ? form.container() : "nothing";
      say("board", container, form.cells(), digits.collect(joining("/")));
      // The method gets its own result, as in `grid = step(grid)`, unless that is of another type.
      board = form.fits(result) ? result : form.board(cells);
    }
  }

  /** The cells of a result as 0 and 1. If it is no such board, this reports why, and gives null. */
  static int[][] checkedCells(List<List<Object>> rows, int[][] start) {
    var lengths = rows.stream().mapToInt(List::size).summaryStatistics();
    int columns = start[0].length;
    if (rows.size() != start.length || lengths.getMin() != columns || lengths.getMax() != columns) {
      say(
          "shape",
          rows.size(),
          rows.isEmpty() ? 0 : lengths.getMin(),
          Math.max(lengths.getMax(), 0));
      return null;
    }
    var cells = new int[rows.size()][columns];
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < columns; column++) {
        var cell = rows.get(row).get(column);
        cells[row][column] = Form.stateOf(cell);
        if (cells[row][column] >= 0) continue;
        say("cell", row, column, cell == null || cell instanceof Number ? cell : "'" + cell + "'");
        return null;
      }
    }
    return cells;
  }
}
