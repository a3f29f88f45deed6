// Tests your Game of Life method, for $RULE.
//
// 1. Put this file beside your program, or with your project's tests.
// 2. Set CLASS and METHOD, just below the imports.
// 3. Run it as a JUnit 5 test in your editor. Or save junit-platform-console-standalone, from
//    Maven Central, as junit.jar, and run:
//        javac -cp junit.jar -d . *.java
//        java -jar junit.jar execute -cp . -c LifeTest --details=none
//    Before version 1.10 of that jar, leave out the word execute.
//
// Your method is static, and takes one board of any size: an int[][] of 0 and 1, or a boolean[][].
// It returns the next generation, or writes that into the board. Your main method is not run.

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LifeTest {
  static final String CLASS = "Life"; // your class, after its package if it has one: "game.Life"
  static final String METHOD = "step"; // your method in it
  static final int SECONDS = 20; // the time limit; raise it if you use a debugger

  // You need not change anything below. A picture is a board's rows, with # for alive.

  @Test
  void nextGeneration() {
    String tooSlow = "It did not finish. Look for a loop that never ends, outside main.";
    String problem =
        CompletableFuture.supplyAsync(LifeTest::findProblem)
            .completeOnTimeout(tooSlow, SECONDS, TimeUnit.SECONDS)
            .join();
    if (problem != null) {
      AssertionError failure = new AssertionError("\n\n" + problem + "\n");
      failure.setStackTrace(new StackTraceElement[0]); // JUnit's own calls would bury the report.
      throw failure;
    }
  }

  static String findProblem() {
    Method method;
    try {
      Method[] methods = Class.forName(CLASS).getDeclaredMethods();
      method = Stream.of(methods).filter(LifeTest::isYourMethod).findFirst().orElse(null);
    } catch (ClassNotFoundException error) {
      return "There is no compiled class " + CLASS + ". Set CLASS at the top of this test file.";
    } catch (LinkageError error) {
      return CLASS + " cannot be loaded.\n" + describe(error);
    }
    if (method == null) {
      return CLASS + " has no static method " + METHOD + " that takes just an int[][] or a"
          + " boolean[][]. Add one, or set METHOD at the top of this test file.";
    }

    List<List<String>> results;
    try {
      results = resultsOf(method);
    } catch (ReflectiveOperationException | RuntimeException error) {
      return METHOD + " failed.\n" + describe(error)
          + "\nIt must take just a board, and get the size from that. The boards are not square.";
    }
    return report(results);
  }

  static boolean isYourMethod(Method method) {
    return method.getName().equals(METHOD)
        && Modifier.isStatic(method.getModifiers())
        && method.getParameterCount() == 1
        && List.of(int[][].class, boolean[][].class).contains(method.getParameterTypes()[0]);
  }

  static List<List<String>> resultsOf(Method method) throws ReflectiveOperationException {
    method.setAccessible(true);
    Class<?> boardType = method.getParameterTypes()[0];
    List<List<String>> results = new ArrayList<>();
    Object[] board = null;
    for (String[] lines : BOARDS) {
      List<String> start = pictureIn(lines, START);
      // If the last result is this start, the game goes on, as in: grid = step(grid)
      if (!boardType.isInstance(board) || !pictureOf(board).equals(start)) {
        board = boardOf(start, boardType == int[][].class);
      }
      Object result = method.invoke(null, (Object) board);
      if (result instanceof Object[]) board = (Object[]) result;
      results.add(pictureOf(board));
    }
    return results;
  }

  static Object[] boardOf(List<String> start, boolean takesNumbers) {
    int rows = start.size(), columns = start.get(0).length();
    Object[] board = takesNumbers ? new int[rows][columns] : new boolean[rows][columns];
    Object alive = takesNumbers ? 1 : true;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (start.get(row).charAt(column) == '#') Array.set(board[row], column, alive);
      }
    }
    return board;
  }

  static List<String> pictureOf(Object[] board) {
    List<String> picture = new ArrayList<>();
    for (Object row : board) {
      String marks = "";
      for (int column = 0; column < Array.getLength(row); column++) {
        marks += markOf(Array.get(row, column));
      }
      picture.add(marks);
    }
    return picture;
  }

  static char markOf(Object cell) {
    if (cell.equals(1) || cell.equals(true)) return '#';
    if (cell.equals(0) || cell.equals(false)) return '.';
    throw new IllegalStateException("a cell of the result is " + cell + ", not 0 or 1");
  }

  /** Draws the first board that is wrong, and names the mistake that explains all the boards. */
  static String report(List<List<String>> results) {
    List<String> drawings = new ArrayList<>();
    for (int index = 0; index < BOARDS.length; index++) {
      List<String> expected = pictureIn(BOARDS[index], EXPECTED), actual = results.get(index);
      if (!actual.equals(expected)) {
        drawings.add(drawing(pictureIn(BOARDS[index], START), expected, actual));
      }
    }
    if (drawings.isEmpty()) return null;
    String mistake = MISTAKES.getOrDefault(fingerprint(results), "$UNKNOWN");
    return "Wrong boards: " + drawings.size() + " of " + BOARDS.length + ". The first of them:\n\n"
        + drawings.get(0) + "\n\n" + mistake;
  }

  static String drawing(List<String> start, List<String> expected, List<String> actual) {
    int rows = start.size(), columns = start.get(0).length();
    boolean fits = actual.size() == rows && actual.stream().allMatch(it -> it.length() == columns);
    String layout = ("%-" + (2 * columns + 3) + "s").repeat(2) + "%s";
    String text = String.format(layout, "start", "expected", "yours") + "\n";
    for (int row = 0; row < Math.max(rows, actual.size()); row++) {
      String yours = fits ? marked(expected.get(row), actual.get(row)) : rowOf(actual, row);
      Object[] parts = {spaced(rowOf(start, row)), spaced(rowOf(expected, row)), spaced(yours)};
      text += String.format(layout, parts).stripTrailing() + "\n";
    }
    String size = "Yours should have " + rows + " rows of " + columns + " cells.";
    String key = fits ? "X should be dead, and O should be alive." : size;
    return text + "\n# is alive and . is dead. " + key;
  }

  static String marked(String expected, String actual) {
    char[] marks = actual.toCharArray();
    for (int column = 0; column < marks.length; column++) {
      if (marks[column] != expected.charAt(column)) {
        marks[column] = marks[column] == '#' ? 'X' : 'O';
      }
    }
    return new String(marks);
  }

  static String rowOf(List<String> picture, int row) {
    return row < picture.size() ? picture.get(row) : "";
  }

  static String spaced(String row) {
    return String.join(" ", row.split(""));
  }

  /** The error, and the lines of your own classes that were running. */
  static String describe(Throwable error) {
    Throwable cause = error.getCause() == null ? error : error.getCause();
    return cause + "\n" + Stream.of(cause.getStackTrace())
        .filter(it -> it.getModuleName() == null && !it.getClassName().equals("LifeTest"))
        .limit(5)
        .map(it -> "    at " + it + "\n")
        .collect(Collectors.joining());
  }

  /** One number that stands for every cell of these boards. */
  static long fingerprint(List<List<String>> boards) {
    String text = boards.stream().flatMap(List::stream).collect(Collectors.joining("/"));
    long number = 0;
    for (char character : text.toCharArray()) {
      number = (number * 131 + character) % 999_999_999_989L;
    }
    return number;
  }

  static List<String> pictureIn(String[] lines, int side) {
    return Stream.of(lines).map(line -> line.split(" +")[side]).collect(Collectors.toList());
  }

  // Each line has a row of the start, and then that row one generation later.
  static final int START = 0, EXPECTED = 1;
  static final String[][] BOARDS = {
    // $BOARDS
  };

  // The fingerprint of the boards that each classic mistake gives.
  static final Map<Long, String> MISTAKES = Map.ofEntries(
    // $MISTAKES
  );
}
