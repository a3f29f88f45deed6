package lifetank;

import static java.util.stream.Collectors.joining;
import static lifetank.Protocol.SIZE_ROLES;

import java.lang.reflect.*;
import java.util.*;
import java.util.stream.Stream;
import lifetank.Protocol.CannotCall;

/** A student's method, and what each of its parameters stands for. */
class Step {
  final Method method;

  /** A role is "" if nothing can be given for that parameter. */
  final List<String> roles = new ArrayList<>();

  private Step(Method method) {
    this.method = method;
    method.setAccessible(true);
    for (var parameter : method.getParameters()) {
      var role = Protocol.roleOf(parameter.getName());
      if (Form.of(parameter.getParameterizedType()) != null) {
        roles.add(role.equals("output") || roles.contains("board") ? "output" : "board");
      } else {
        roles.add(parameter.getType() == int.class && SIZE_ROLES.contains(role) ? role : "");
      }
    }
    if (!roles.contains("board") && roles.contains("output")) {
      roles.set(roles.indexOf("output"), "board");
    }
    if (roles.stream().filter(SIZE_ROLES::contains).count() == 1) {
      roles.replaceAll(role -> SIZE_ROLES.contains(role) ? "" : role);
    }
  }

  /** Of the overloads that take a board, the static one with the fewest parameters. */
  static Step chosenFrom(Compilation program) throws Exception {
    var order =
        Comparator.comparing((Step it) -> !it.roles.contains("board"))
            .thenComparing(it -> it.roles.contains(""))
            .thenComparing(it -> !Modifier.isStatic(it.method.getModifiers()))
            .thenComparing(it -> it.roles.size())
            .thenComparing(it -> it.method.toString());
    var step = program.loadMethods().map(Step::new).min(order).orElse(null);
    if (step == null) {
      throw new CannotCall("missing", program.name, String.join(", ", program.methodNames));
    }
    if (!step.roles.contains("board")) {
      var types = Stream.of(step.method.getParameterTypes()).map(Class::getSimpleName);
      var signature = program.name + types.collect(joining(", ", "(", ")"));
      throw new CannotCall(
          "stop", signature + " takes no board of numbers or booleans, such as int[][].");
    }
    if (step.roles.contains("")) {
      var name = step.method.getParameters()[step.roles.indexOf("")].getName();
      throw new CannotCall("needs", name);
    }
    return step;
  }

  Form formOf(String role) {
    return Form.of(method.getGenericParameterTypes()[roles.indexOf(role)]);
  }

  /** Starts the class with these sizes, and gives an object of it if the method is not static. */
  Object startClass(Map<String, Object> sizes) throws Exception {
    sizes.forEach((role, size) -> System.setProperty("lifetank." + role, size.toString()));
    var type = method.getDeclaringClass();
    Object holder = null;
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
      if (!Modifier.isStatic(method.getModifiers())) {
        var constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        holder = constructor.newInstance();
      }
    } catch (Error error) {
      throw new CannotCall(
          "stop", "Its static initialiser crashed: " + Protocol.describe(error) + ".");
    } catch (ReflectiveOperationException error) {
      throw new CannotCall("object", method.getName(), type.getSimpleName());
    }
    // A size with no initialiser is one that main or a constructor would have set.
    for (var field : type.getDeclaredFields()) {
      var isStatic = Modifier.isStatic(field.getModifiers());
      var isSettable = isStatic ? !Modifier.isFinal(field.getModifiers()) : holder != null;
      if (isSettable && field.getType() == int.class && Protocol.isSizeField(field.getName())) {
        field.setAccessible(true);
        field.set(holder, sizes.get(Protocol.roleOf(field.getName())));
      }
    }
    return holder;
  }
}
