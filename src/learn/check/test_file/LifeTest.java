// Tests your Game of Life method, for $RULE.
//
// 1. Put this file beside your program, or with your project's tests.
// 2. Set FILE and METHOD, just below the imports.
// 3. Run it as a JUnit 5 test in your editor. Or search the web for the file
//    junit-platform-console-standalone-1.9.1.jar, which JUnit publishes on Maven Central.
//    Save it as junit.jar, beside your program, and run:
//        javac -cp junit.jar LifeTest.java
//        java -jar junit.jar -cp . -c LifeTest --details=none
//
// Your method takes a board: an int[][] of 0 and 1, or a boolean[][]. It returns the next
// generation, or writes that into the board. Your main method is not run.
// Parameters and constants with names such as rows and COLS are given each board's size.

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifeTest {
  static final String FILE = "Life.java"; // your program
  static final String METHOD = "step"; // your method in it
  static final int SECONDS = 20; // the time limit; raise it if you use a debugger

  // You need not change anything below. A picture is a board's rows, with # for alive.

  static final List<String> SIDES = List.of("rows", "columns", "height", "width");

  /** Says why your method cannot be called, or why its result is no board. */
  static class Problem extends RuntimeException {
    Problem(String message) {
      super(message);
    }
  }

  /** Holds a copy of your program, whose constants can be given each board's size. */
  @TempDir Path copy;

  @Test
  void nextGeneration() throws Exception {
    System.setProperty("java.awt.headless", "true"); // Your program opens no window here.
    System.setIn(InputStream.nullInputStream());
    Thread onExit = new Thread(() -> {
      System.err.println("Failed: your program called System.exit before the test was over.");
      Runtime.getRuntime().halt(1);
    });
    Runtime.getRuntime().addShutdownHook(onExit);
    String problem;
    try {
      String className = compile();
      FutureTask<String> task = new FutureTask<>(() -> findProblem(className));
      Thread thread = new Thread(task);
      thread.setDaemon(true);
      thread.start();
      problem = task.get(SECONDS, TimeUnit.SECONDS);
    } catch (Problem error) {
      problem = error.getMessage();
    } catch (TimeoutException error) {
      problem = "It did not finish. Look for a loop that never ends, outside main.";
    } finally {
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
    if (problem != null) {
      AssertionError failure = new AssertionError("\n\n" + problem + "\n");
      failure.setStackTrace(new StackTraceElement[0]); // JUnit's own calls would bury the report.
      throw failure;
    }
  }

  /** A width may be either side, as some programs write grid[x][y]. So both are tried. */
  String findProblem(String className) {
    List<List<List<String>>> attempts = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    for (boolean isXFirst : List.of(false, true)) {
      try {
        attempts.add(resultsOf(className, isXFirst));
      } catch (Problem error) {
        errors.add(error.getMessage());
      } catch (LinkageError error) {
        String advice = "Open a window or read input in main, not in a static field or block.";
        errors.add(FILE + " stopped while it was loading.\n" + describe(error) + "\n" + advice);
      } catch (Exception error) {
        errors.add(METHOD + " failed.\n" + describe(error));
      }
    }
    if (attempts.isEmpty()) return errors.get(0);
    if (attempts.stream().anyMatch(results -> report(results) == null)) return null;
    attempts.sort(Comparator.comparing(results -> mistakeIn(results).isEmpty()));
    return report(attempts.get(0));
  }

  /** Compiles the copy of your program, and gives the name of its class. */
  String compile() throws Exception {
    Path file = yourFile().toAbsolutePath(), root = file.getParent(), folder = copy;
    Matcher line = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)").matcher(textOf(file));
    String prefix = line.find() ? line.group(1) + "." : "";
    for (String part : prefix.isEmpty() ? new String[0] : prefix.split("\\.")) {
      root = root.resolve("..");
      folder = Files.createDirectory(folder.resolve(part));
    }
    try (DirectoryStream<Path> sources = Files.newDirectoryStream(file.getParent(), "*.java")) {
      for (Path it : sources) Files.writeString(folder.resolve(it.getFileName()), sized(textOf(it)));
    }
    OutputStream errors = new ByteArrayOutputStream();
    String[] options = {
      "-g", "-parameters", "-nowarn", "-proc:none", "-Xprefer:source", "-encoding", "UTF-8",
      "-d", "" + copy, "-cp", classPath(), "-sourcepath", copy + File.pathSeparator + root,
      "" + folder.resolve(file.getFileName())
    };
    if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, options) != 0) {
      throw new Problem(FILE + " does not compile.\n" + ("" + errors).replace(copy + File.separator, ""));
    }
    return prefix + file.getFileName().toString().replace(".java", "");
  }

  /** JUnit's own jar keeps what follows its -cp apart from Java's class path. */
  static String classPath() throws URISyntaxException {
    String path = System.getProperty("java.class.path");
    if (LifeTest.class.getClassLoader() instanceof URLClassLoader) {
      for (URL it : ((URLClassLoader) LifeTest.class.getClassLoader()).getURLs()) {
        path += File.pathSeparator + Path.of(it.toURI());
      }
    }
    return path;
  }

  /** An editor runs tests in the folder of the whole project, so FILE may be further in. */
  static Path yourFile() throws IOException {
    if (Files.isRegularFile(Path.of(FILE))) return Path.of(FILE);
    try (Stream<Path> paths = Files.walk(Path.of(""))) {
      List<Path> found = paths.filter(it -> it.endsWith(FILE)).collect(Collectors.toList());
      if (found.size() == 1) return found.get(0);
      String problem = found.isEmpty() ? "There is no " + FILE : "There are several: " + found;
      throw new Problem(problem + ". Set FILE at the top of this test file.");
    }
  }

  static String textOf(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
  }

  /** Turns the field `int ROWS = 20` into `int ROWS = Integer.getInteger(...), unused_ROWS = 20`. */
  static String sized(String source) {
    Pattern fields = Pattern.compile("\\b(static|private|public|protected)[ a-z]* int [^;(){}]*[;(]");
    Pattern names = Pattern.compile("(?<=int |,)\\s*(\\w+)(?=\\s*[=,;])");
    return fields.matcher(source).replaceAll(field -> {
      String text = names.matcher(field.group()).replaceAll(match -> {
        String name = match.group(1);
        boolean isSetLater = field.group().contains("final") && !field.group().contains("=");
        if (!isSize(name) || isSetLater) return "$0";
        return "$0 = Integer.getInteger(\"lifetank." + roleOf(name) + "\"), unused_" + name;
      });
      return Matcher.quoteReplacement(text);
    });
  }

  /** A short name in lower case, such as row or n, is more likely a counter. */
  static boolean isSize(String name) {
    boolean isNamedSo = SIDES.contains(roleOf(name)) || roleOf(name).equals("pixels");
    return isNamedSo && (name.length() > 3 || name.matches("[^a-z]*"));
  }

  static String roleOf(String name) {
    String plain = name.replace("_", "").toLowerCase(Locale.ROOT);
    return Stream.of(ROLES).filter(it -> plain.matches(it[1])).map(it -> it[0]).findFirst().orElse("");
  }

  /** What each parameter stands for, or "" if nothing can be given for it. */
  static List<String> rolesOf(Method method) {
    List<String> roles = new ArrayList<>();
    for (Parameter parameter : method.getParameters()) {
      String role = roleOf(parameter.getName()), type = parameter.getType().getSimpleName();
      if (type.matches("(boolean|byte|short|int|long|float|double)\\[]\\[]")) {
        roles.add(role.equals("output") || roles.contains("board") ? "output" : "board");
      } else {
        roles.add(type.equals("int") && SIDES.contains(role) ? role : "");
      }
    }
    if (!roles.contains("board") && roles.contains("output")) {
      roles.set(roles.indexOf("output"), "board");
    }
    return roles;
  }

  static Method yourMethod(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
        .filter(it -> it.getName().equals(METHOD))
        .filter(it -> rolesOf(it).contains("board") && !rolesOf(it).contains(""))
        .filter(it -> rolesOf(it).stream().filter(SIDES::contains).count() != 1)
        .min(Comparator.comparing((Method it) -> !isStatic(it)).thenComparing(Method::getParameterCount))
        .orElseThrow(() -> new Problem(FILE + " has no method " + METHOD + " that takes an"
            + " int[][] or a boolean[][], and at most its rows and columns besides.\n"
            + "Add one, or set METHOD at the top of this test file."));
  }

  static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  static Object objectOf(Class<?> type) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException error) {
      throw new Problem("new " + type.getSimpleName() + "() fails here. Make " + METHOD + " static.");
    }
  }

  List<List<String>> resultsOf(String className, boolean isXFirst) throws Exception {
    List<URL> places = new ArrayList<>(List.of(copy.toUri().toURL()));
    for (String it : classPath().split(File.pathSeparator)) places.add(Path.of(it).toUri().toURL());
    List<List<String>> results = new ArrayList<>();
    Object[] board = {};
    Method method = null;
    Object object = null;
    for (String[] lines : BOARDS) {
      List<String> start = pictureIn(lines, START);
      int rows = start.size(), columns = start.get(0).length();
      Map<String, Object> values = new HashMap<>(Map.of("rows", rows, "columns", columns));
      values.put("height", isXFirst ? columns : rows);
      values.put("width", isXFirst ? rows : columns);
      values.put("pixels", 1); // as in: WIDTH / CELL_SIZE
      // If the last result is this start, the game goes on, as in: grid = step(grid)
      boolean goesOn = pictureOf(board).equals(start);
      if (!goesOn) {
        // Your class is loaded anew, so that all that it works out from the size follows it.
        values.forEach((role, size) -> System.setProperty("lifetank." + role, "" + size));
        URL[] urls = places.toArray(new URL[0]);
        Class<?> type = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader()).loadClass(className);
        method = yourMethod(type);
        method.setAccessible(true);
        object = isStatic(method) ? null : objectOf(type);
        for (Field field : type.getDeclaredFields()) { // A constructor may have set a size again.
          if (object != null && field.getType() == int.class && isSize(field.getName())) {
            field.setAccessible(true);
            if (!isStatic(field)) field.set(object, values.get(roleOf(field.getName())));
          }
        }
      }
      List<String> roles = rolesOf(method);
      Class<?>[] types = method.getParameterTypes();
      Class<?> boardType = types[roles.indexOf("board")];
      if (!goesOn || !boardType.isInstance(board)) board = boardOf(start, boardType);
      values.put("board", board);
      if (roles.contains("output")) {
        List<String> dead = Collections.nCopies(rows, ".".repeat(columns));
        values.put("output", boardOf(dead, types[roles.indexOf("output")]));
      }
      Object result = method.invoke(object, roles.stream().map(values::get).toArray());
      if (result instanceof Object[]) board = (Object[]) result;
      else if (pictureOf(board).equals(start)) board = (Object[]) values.getOrDefault("output", board);
      results.add(pictureOf(board));
    }
    return results;
  }

  static Object[] boardOf(List<String> picture, Class<?> type) {
    Class<?> cellType = type.getComponentType().getComponentType();
    Object[] board = (Object[]) Array.newInstance(cellType, picture.size(), picture.get(0).length());
    Object alive = cellType == boolean.class ? (Object) true : (Object) (byte) 1;
    for (int row = 0; row < board.length; row++) {
      for (int column = 0; column < picture.get(row).length(); column++) {
        if (picture.get(row).charAt(column) == '#') Array.set(board[row], column, alive);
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
    if (!(cell instanceof Character) && ("" + cell).matches("1|1\\.0|true")) return '#';
    if (("" + cell).matches("0|0\\.0|false")) return '.';
    throw new Problem("A cell of the result is " + cell + ", not 0, 1, false or true.");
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
    String mistake = mistakeIn(results).orElse("$UNKNOWN");
    return "Wrong boards: " + drawings.size() + " of " + BOARDS.length + ". The first of them:\n\n"
        + drawings.get(0) + "\n\n" + mistake;
  }

  static Optional<String> mistakeIn(List<List<String>> results) {
    String key = "" + fingerprint(results);
    return Stream.of(MISTAKES).filter(it -> it[0].equals(key)).map(it -> it[1]).findFirst();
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
    String advice = cause instanceof IndexOutOfBoundsException
        ? "\nThe boards have several sizes, and none is square. Use grid.length and grid[0].length."
        : "";
    return cause + "\n" + Stream.of(cause.getStackTrace())
        .filter(it -> it.getModuleName() == null && !it.getClassName().equals("LifeTest"))
        .limit(5)
        .map(it -> "    at " + it + "\n")
        .collect(Collectors.joining()) + advice;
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

  // What a name stands for, in lower case and without underscores.
  static final String[][] ROLES = {
    // $ROLES
  };

  // Each line has a row of the start, and then that row one generation later.
  static final int START = 0, EXPECTED = 1;
  static final String[][] BOARDS = {
    // $BOARDS
  };

  // The fingerprint of the boards that each classic mistake gives, or two together.
  static final String[][] MISTAKES = {
    // $MISTAKES
  };
}
