package lifetank;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.STATIC;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;

/** Works out, by names alone, which static initialisers a method may depend on. */
class Needs {
  /** The names that are mentioned in each class, method and field. */
  private final Map<String, Set<String>> mentions = new HashMap<>();

  /** The static fields that some code could change. */
  private final Set<String> variables = new HashSet<>();

  private final Set<String> neededNames = new HashSet<>();
  private final Set<Tree> needless = new HashSet<>();

  /** The method may use these names: its own, and for a method of an object, its class's. */
  Needs(Collection<CompilationUnitTree> units, Set<String> names) {
    for (var unit : units) unit.getTypeDecls().forEach(this::add);
    neededNames.addAll(names);
    do {
      neededNames.addAll(reach(neededNames));
    } while (needless.removeIf(this::takeIfNeeded));
  }

  /**
   * Whether this is a static block, or a field whose value calls some code, that can be left out.
   */
  boolean isNeedless(Tree member) {
    return needless.contains(member);
  }

  boolean mayUse(Tree member) {
    return neededNames.contains(nameOf(member));
  }

  private void add(Tree member) {
    mentions.computeIfAbsent(nameOf(member), name -> new HashSet<>()).addAll(namesIn(member));
    // An enum's constants look like fields, but have no initialiser in the text.
    if (member.getKind() == Tree.Kind.ENUM) return;
    if (member instanceof ClassTree) ((ClassTree) member).getMembers().forEach(this::add);
    if (member instanceof BlockTree && ((BlockTree) member).isStatic()) needless.add(member);
    if (!(member instanceof VariableTree)) return;
    var field = (VariableTree) member;
    var flags = field.getModifiers().getFlags();
    if (!flags.contains(STATIC)) return;
    var value = field.getInitializer();
    var isPrimitive = field.getType() instanceof PrimitiveTypeTree;
    if (isPrimitive && Protocol.isSizeField(nameOf(field))) {
      mentions.get(nameOf(field)).clear();
      if (value != null || !flags.contains(FINAL)) return;
    }
    if (!flags.contains(FINAL) || !isPrimitive || value == null) variables.add(nameOf(field));
    // The class would not compile without the block that sets such a field.
    if (flags.contains(FINAL) && value == null) neededNames.add(nameOf(field));
    if (value != null && value.toString().matches("(?s).*[\\w>]\\(.*")) needless.add(field);
  }

  private boolean takeIfNeeded(Tree initializer) {
    var names = reach(namesIn(initializer));
    var isNeeded =
        neededNames.contains(nameOf(initializer))
            || names.stream().anyMatch(it -> variables.contains(it) && neededNames.contains(it));
    if (isNeeded) neededNames.addAll(names);
    return isNeeded;
  }

  private Set<String> reach(Set<String> names) {
    var more = new HashSet<>(names);
    for (var name : names) more.addAll(mentions.getOrDefault(name, Set.of()));
    return more.size() == names.size() ? more : reach(more);
  }

  private static String nameOf(Tree member) {
    if (member instanceof ClassTree) return ((ClassTree) member).getSimpleName().toString();
    if (member instanceof MethodTree) return ((MethodTree) member).getName().toString();
    return member instanceof VariableTree ? ((VariableTree) member).getName().toString() : "";
  }

  /** The names in some code, but for those that stand for a parameter of the method around them. */
  private static Set<String> namesIn(Tree code) {
    var names = new HashSet<String>();
    new TreeScanner<Void, MethodTree>() {
      @Override
      public Void visitMethod(MethodTree method, MethodTree outer) {
        return super.visitMethod(method, method);
      }

      @Override
      public Void visitIdentifier(IdentifierTree identifier, MethodTree method) {
        var name = identifier.getName();
        var parameters = method == null ? List.<VariableTree>of() : method.getParameters();
        if (parameters.stream().noneMatch(it -> it.getName().equals(name))) names.add("" + name);
        return null;
      }

      @Override
      public Void visitMemberSelect(MemberSelectTree selection, MethodTree method) {
        names.add(selection.getIdentifier().toString());
        return super.visitMemberSelect(selection, method);
      }

      @Override
      public Void visitMemberReference(MemberReferenceTree reference, MethodTree method) {
        names.add(reference.getName().toString());
        return super.visitMemberReference(reference, method);
      }
    }.scan(code, null);
    return names;
  }
}
