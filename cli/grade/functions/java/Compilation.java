package lifetank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static javax.lang.model.element.Modifier.STATIC;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.lang.reflect.Method;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;
import javax.tools.*;
import lifetank.Protocol.CannotCall;

/** Compiles a student's files so that they take any size of board, and need no window. */
class Compilation {
  static final String LOADER_NAME = "student";
  private static final String UNKNOWN_NAME = "compiler.err.(cant.resolve|doesnt.exist).*";

  /** The name of the method that is graded. */
  final String name;

  final Set<String> sizeNames = new LinkedHashSet<>();
  final Set<String> methodNames = new LinkedHashSet<>();

  /** The classes that have a method of the name. */
  private final Set<String> holders = new LinkedHashSet<>();

  /** The files with a class whose parent is in a missing library, such as JavaFX. */
  private final Set<Source> orphans = new HashSet<>();

  private final List<Source> sources;
  private final Needs needs;
  private final Path classes = Files.createTempDirectory("classes");
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final JavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
  private DiagnosticCollector<JavaFileObject> diagnostics;
  private SourcePositions positions;
  private final Map<Source, CompilationUnitTree> units = new LinkedHashMap<>();

  Compilation(Path main, String name) throws Exception {
    this.name = name;
    sources = Source.neededBy(main);
    parse();
    var mainUnit = units.get(sources.get(0));
    var prefix = mainUnit.getPackageName() == null ? "" : mainUnit.getPackageName() + ".";
    var entries = new HashSet<>(Set.of(name));
    for (var type : mainUnit.getTypeDecls()) findMethods(type, prefix, entries);
    needs = new Needs(units.values(), entries);
    units.forEach((source, unit) -> unit.getTypeDecls().forEach(it -> prepare(source, it)));
    // Each round leaves out more of what needs a missing library, or else throws.
    for (; ; ) {
      var task = parse();
      task.analyze();
      if (errors().isEmpty()) task.generate();
      if (errors().isEmpty()) return;
      for (var error : errors()) leaveOutCauseOf(error);
    }
  }

  /** The methods of the name, in classes that are loaded anew. */
  Stream<Method> loadMethods() throws Exception {
    var folder = new URL[] {classes.toUri().toURL()};
    var loader = new URLClassLoader(LOADER_NAME, folder, ClassLoader.getPlatformClassLoader());
    var methods = new ArrayList<Method>();
    for (var holder : holders)
      methods.addAll(List.of(loader.loadClass(holder).getDeclaredMethods()));
    return methods.stream().filter(it -> it.getName().equals(name));
  }

  private JavacTask parse() throws Exception {
    sources.forEach(Source::applyEdits);
    diagnostics = new DiagnosticCollector<>();
    var folder = classes.toString();
    var options = List.of("-d", folder, "-cp", folder, "-parameters", "-proc:none");
    var task = (JavacTask) compiler.getTask(null, files, diagnostics, options, null, sources);
    var parsed = task.parse().iterator();
    if (!errors().isEmpty()) throw refusal(errors().get(0));
    for (var source : sources) units.put(source, parsed.next());
    positions = Trees.instance(task).getSourcePositions();
    return task;
  }

  /** A method that is not static needs its whole class, whose name is then added to `entries`. */
  private void findMethods(Tree tree, String prefix, Set<String> entries) {
    if (!(tree instanceof ClassTree)) return;
    var className = ((ClassTree) tree).getSimpleName().toString();
    for (var member : ((ClassTree) tree).getMembers()) {
      findMethods(member, prefix + className + "$", entries);
      if (!(member instanceof MethodTree)) continue;
      var method = (MethodTree) member;
      if (method.getReturnType() != null) methodNames.add(method.getName().toString());
      if (!method.getName().contentEquals(name)) continue;
      holders.add(prefix + className);
      var isStatic = method.getModifiers().getFlags().contains(STATIC);
      if (!isStatic && !method.getParameters().isEmpty()) entries.add(className);
    }
  }

  /** Gives the board's size to fields such as ROWS, and leaves out needless initialisers. */
  private void prepare(Source source, Tree member) {
    if (member instanceof ClassTree) {
      for (var inner : ((ClassTree) member).getMembers()) prepare(source, inner);
    } else if (member instanceof VariableTree) {
      var field = (VariableTree) member;
      String type = String.valueOf(field.getType()), fieldName = field.getName().toString();
      if (type.equals("int") && Protocol.isSizeField(fieldName)) {
        sizeNames.add(fieldName);
        var size = "Integer.getInteger(\"lifetank." + Protocol.roleOf(fieldName) + "\")";
        if (field.getInitializer() != null) replace(source, field.getInitializer(), size);
      } else if (needs.isNeedless(field)) {
        var isNumber = field.getType() instanceof PrimitiveTypeTree;
        replace(
            source,
            field.getInitializer(),
            type.equals("boolean") ? "false" : isNumber ? "0" : "null");
      }
    } else if (needs.isNeedless(member)) {
      replace(source, member, "{}");
    }
  }

  private void replace(Source source, Tree tree, String text) {
    source.replace(startOf(source, tree), endOf(source, tree), text);
  }

  /** Leaves out the part of the program that has an error, if the method can do without it. */
  private void leaveOutCauseOf(Diagnostic<?> error) throws CannotCall {
    var source = (Source) error.getSource();
    // A class that has lost its parent has errors of other kinds too, as at each @Override.
    if (source == null || !(error.getCode().matches(UNKNOWN_NAME) || orphans.contains(source)))
      throw refusal(error);
    var unit = units.get(source);
    var part = partAt(error, unit.getImports());
    if (part != null) replace(source, part, "");
    else leaveOutCauseIn(partAt(error, unit.getTypeDecls()), source, error);
  }

  private void leaveOutCauseIn(Tree part, Source source, Diagnostic<?> error) throws CannotCall {
    var method = part instanceof MethodTree ? (MethodTree) part : null;
    if (part instanceof ClassTree) {
      var type = (ClassTree) part;
      var parent = type.getExtendsClause();
      var interfaces = type.getImplementsClause();
      if (has(parent, error)) leaveOutParents(source, List.of(parent));
      else if (partAt(error, interfaces) != null) leaveOutParents(source, interfaces);
      else leaveOutCauseIn(partAt(error, type.getMembers()), source, error);
    } else if (part == null || method != null && method.getName().contentEquals(name)) {
      throw refusal(error);
    } else if (method != null && has(method.getBody(), error)) {
      var message = describe(error).replaceAll("[\"\\\\]", "");
      replace(source, method.getBody(), "{ throw new Error(\"" + message + "\"); }");
    } else if (needs.mayUse(part)) {
      throw refusal(error);
    } else {
      replace(source, part, "");
    }
  }

  private void leaveOutParents(Source source, List<? extends Tree> parents) {
    var text = source.getCharContent(true).toString();
    var before = text.substring(0, startOf(source, parents.get(0)));
    var start = Math.max(before.lastIndexOf("extends"), before.lastIndexOf("implements"));
    source.replace(start, endOf(source, parents.get(parents.size() - 1)), "");
    orphans.add(source);
  }

  private Tree partAt(Diagnostic<?> error, List<? extends Tree> parts) {
    // In `Color on, off;` each field begins at the type, so the last one has the whole line.
    return parts.stream().filter(it -> has(it, error)).reduce((one, next) -> next).orElse(null);
  }

  private boolean has(Tree part, Diagnostic<?> error) {
    var source = (Source) error.getSource();
    var at = error.getPosition();
    return part != null && at >= startOf(source, part) && at < endOf(source, part);
  }

  private List<Diagnostic<?>> errors() {
    var all = diagnostics.getDiagnostics().stream();
    return all.filter(it -> it.getKind() == Diagnostic.Kind.ERROR).collect(toList());
  }

  private static CannotCall refusal(Diagnostic<?> error) {
    return new CannotCall("stop", "It does not compile: " + describe(error) + ".");
  }

  private static String describe(Diagnostic<?> error) {
    var message = error.getMessage(Locale.ROOT).replaceAll("\\s+symbol:|\\s+location:.*", "");
    var source = (Source) error.getSource();
    var place =
        source == null ? "" : " (" + source.fileName + ", line " + error.getLineNumber() + ")";
    return message.replaceAll("\\s+", " ") + place;
  }

  private int startOf(Source source, Tree tree) {
    return (int) positions.getStartPosition(units.get(source), tree);
  }

  private int endOf(Source source, Tree tree) {
    return (int) positions.getEndPosition(units.get(source), tree);
  }
}
