package lifetank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** A student's Java file, whose text can be changed before it is compiled. */
class Source extends SimpleJavaFileObject {
  private static final Pattern TYPE =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+(\\w+)");

  final String fileName;
  private String text;
  private final Set<String> types, words;

  /** The end and the new text of each change that is yet to be made, by its start. */
  private final TreeMap<Integer, Map.Entry<Integer, String>> edits = new TreeMap<>();

  private Source(Path path) throws IOException {
    super(path.toUri(), Kind.SOURCE);
    fileName = path.getFileName().toString();
    // A byte that is not UTF-8 is in a comment or a literal, where it does no harm.
    text = new String(Files.readAllBytes(path), UTF_8).replace("\uFEFF", "");
    var code = text.replaceAll("\"[^\"\\n]*\"|//.*|(?s:/\\*.*?\\*/)", " ");
    types = TYPE.matcher(code).results().map(it -> it.group(1)).collect(toSet());
    words = new HashSet<>(Arrays.asList(code.split("\\W+")));
  }

  /** The file, and each with a class that those before it lack. Tests and old copies stay out. */
  static List<Source> neededBy(Path main) throws IOException {
    var others = new ArrayList<Source>();
    for (var path : Files.walk(Path.of("").toAbsolutePath()).sorted().collect(toList())) {
      if (path.toString().endsWith(".java") && Files.isRegularFile(path))
        others.add(new Source(path));
    }
    others.sort(
        Comparator.comparing((Source it) -> !it.types.contains(it.fileName.replace(".java", "")))
            .thenComparing(it -> !Path.of(it.uri).getParent().equals(main.getParent())));
    var needed = new ArrayList<>(List.of(new Source(main)));
    var known = new HashSet<>(needed.get(0).types);
    for (int at = 0; at < needed.size(); at++) {
      var words = needed.get(at).words;
      for (var other : others) {
        if (other.types.stream().anyMatch(type -> words.contains(type) && !known.contains(type))) {
          known.addAll(other.types);
          needed.add(other);
        }
      }
    }
    return needed;
  }

  @Override
  public CharSequence getCharContent(boolean ignoresErrors) {
    return text;
  }

  /** A public class may be in a file of any name, as a course platform renames files. */
  @Override
  public boolean isNameCompatible(String className, Kind kind) {
    return !className.endsWith("-info");
  }

  /** Notes a change, after which every line keeps its number. */
  void replace(int start, int end, String replacement) {
    var lineBreaks = text.substring(start, end).replaceAll(".+", "");
    edits.putIfAbsent(start, Map.entry(end, replacement + lineBreaks));
  }

  void applyEdits() {
    var edited = new StringBuilder();
    int end = 0;
    for (var start : edits.keySet()) {
      // This change lies within the last one.
      if (start < end) continue;
      edited.append(text, end, start).append(edits.get(start).getValue());
      end = edits.get(start).getKey();
    }
    text = edited + text.substring(end);
    edits.clear();
  }
}
