package lifetank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.*;
import java.util.*;
import java.util.stream.Stream;

/** The plan that comes in and the report that goes out, as `learn::check::function` has them. */
class Protocol {
  static final List<String> SIZE_ROLES = List.of("rows", "columns", "height", "width");
  private static final int MAX_FIELD_LENGTH = 400;
  private static final PrintStream REPORT = new PrintStream(System.out, true, UTF_8);
  private static final List<String[]> PLAN =
      new BufferedReader(new InputStreamReader(System.in, UTF_8))
          .lines()
          .map(line -> line.split("\t"))
          .collect(toList());

  /** Has the report's line that says why the method cannot be called with a board. */
  static class CannotCall extends Exception {
    final Object[] fields;

    CannotCall(Object... fields) {
      this.fields = fields;
    }
  }

  static class Test {
    final int steps;
    final int[][] start;

    Test(String[] line) {
      steps = Integer.parseInt(line[1]);
      var rows = Stream.of(line[2].split("/"));
      start = rows.map(row -> row.chars().map(it -> it - '0').toArray()).toArray(int[][]::new);
    }
  }

  static List<Test> tests() {
    return PLAN.stream().filter(line -> line[0].equals("test")).map(Test::new).collect(toList());
  }

  /** What a name stands for, or "". */
  static String roleOf(String name) {
    var plain = name.replace("_", "").toLowerCase(Locale.ROOT);
    var roles = PLAN.stream().filter(line -> line[0].equals("role") && plain.matches(line[2]));
    return roles.map(line -> line[1]).findFirst().orElse("");
  }

  /** A short name in lower case, such as `row` or `n`, is more likely a counter. */
  static boolean isSizeField(String name) {
    var isSize = SIZE_ROLES.contains(roleOf(name)) || roleOf(name).equals("pixels");
    return isSize && (name.length() > 3 || name.matches("[A-Z_]+"));
  }

  static void say(Object... fields) {
    var texts = Stream.of(fields).map(it -> String.valueOf(it).replaceAll("\\s+", " "));
    var cut = texts.map(it -> it.substring(0, Math.min(it.length(), MAX_FIELD_LENGTH)));
    REPORT.print(cut.collect(joining("\t", "", "\n")));
  }

  /** An error, and the line of the student's code that it came from. */
  static String describe(Throwable error) {
    if (error instanceof ExceptionInInitializerError) return describe(error.getCause());
    var name = error.getClass().getSimpleName();
    var message = name.equals("HeadlessException") ? "it opens a window" : error.getMessage();
    var frames = Stream.of(error.getStackTrace());
    var own = frames.filter(it -> Compilation.LOADER_NAME.equals(it.getClassLoaderName()));
    var line = own.findFirst().map(it -> " (line " + it.getLineNumber() + ")").orElse("");
    return name + (message == null ? "" : ": " + message) + line;
  }
}
