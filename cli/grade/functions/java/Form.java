package lifetank;

import static java.util.stream.Collectors.toList;

import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.IntStream;

/** A type of board: an array of arrays or a list of lists, of numbers or booleans. */
class Form {
  /** The dead and the live cell of each type. */
  private static final List<List<Object>> STATES =
      List.of(
          List.of(false, true),
          List.of((byte) 0, (byte) 1),
          List.of((short) 0, (short) 1),
          List.of(0, 1),
          List.of(0L, 1L),
          List.of(0f, 1f),
          List.of(0d, 1d));

  private boolean isList;
  private Class<?> cell;
  private List<Object> states;

  /** Null if the type is no such board. */
  static Form of(Type type) {
    var form = new Form();
    form.isList = type instanceof ParameterizedType;
    var cell = form.itemOf(form.itemOf(type));
    if (!(cell instanceof Class)) return null;
    form.cell = (Class<?>) cell;
    var boxed = MethodType.methodType(form.cell).wrap().returnType();
    form.states =
        STATES.stream().filter(it -> it.get(0).getClass() == boxed).findAny().orElse(null);
    return form.states == null ? null : form;
  }

  private Type itemOf(Type type) {
    if (!isList) return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    if (!(type instanceof ParameterizedType)) return null;
    var list = (ParameterizedType) type;
    var takesArrayList = list.getRawType() == List.class || list.getRawType() == ArrayList.class;
    return takesArrayList ? list.getActualTypeArguments()[0] : null;
  }

  String container() {
    return isList ? "lists" : "arrays";
  }

  String cells() {
    return cell.getSimpleName();
  }

  Object board(int[][] rows) {
    var lists = new ArrayList<List<Object>>();
    var arrays = (Object[]) Array.newInstance(cell, rows.length, rows[0].length);
    for (int row = 0; row < rows.length; row++) {
      lists.add(new ArrayList<>());
      for (int column = 0; column < rows[row].length; column++) {
        lists.get(row).add(states.get(rows[row][column]));
        Array.set(arrays[row], column, states.get(rows[row][column]));
      }
    }
    return isList ? lists : arrays;
  }

  /** Whether a board that has cells is of this type. */
  boolean fits(Object board) {
    if (!isList) return board.getClass() == Array.newInstance(cell, 0, 0).getClass();
    var isArrayList = board instanceof ArrayList && itemsOf(board).get(0) instanceof ArrayList;
    return isArrayList && states.contains(rowsOf(board).get(0).get(0));
  }

  /** 1 for alive, 0 for dead, and -1 for anything else. */
  static int stateOf(Object cell) {
    return cell == null ? -1 : STATES.stream().mapToInt(it -> it.indexOf(cell)).max().getAsInt();
  }

  /**
   * A copy of a board's rows, or null if the value is no board. A row that is null has no cells.
   */
  static List<List<Object>> rowsOf(Object value) {
    var items = itemsOf(value);
    if (items == null) return null;
    var rows = items.stream().map(it -> it == null ? List.of() : itemsOf(it)).collect(toList());
    return rows.contains(null) ? null : rows;
  }

  private static List<Object> itemsOf(Object value) {
    if (value instanceof List) return new ArrayList<>((List<?>) value);
    if (value == null || !value.getClass().isArray()) return null;
    var indices = IntStream.range(0, Array.getLength(value));
    return indices.mapToObj(at -> Array.get(value, at)).collect(toList());
  }
}
