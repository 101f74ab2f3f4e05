package dev.llano.inference.internal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.LittleEndianDataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a Python pickle (protocols 2 to 5) as inert data. Nothing is ever looked up or called: a
 * name becomes a {@link Global} and a call becomes a {@link Call}, for the caller to interpret.
 * Tuples and lists are both {@link Sequence}s; integers are {@code Long}s.
 */
final class Unpickler {
  private static final int MAX_TEXT = 1 << 16;
  private static final int MAX_OPERATIONS = 2_000_000;

  /** Stands for {@code None}, and for values that no checkpoint needs. */
  private static final Object NOTHING = new Object();

  record Global(String name) {}

  record Call(Object function, Object arguments) {}

  /** A reference to data outside the pickle. */
  record External(Object id) {}

  record Sequence(List<Object> items) {}

  /** A dictionary's entries that have text for a key. */
  record Dictionary(Map<String, Object> entries) {}

  private final LittleEndianDataInputStream in;
  private final Map<Integer, Object> memo = new HashMap<>();
  private final Deque<List<Object>> belowMarks = new ArrayDeque<>();
  private List<Object> stack = new ArrayList<>();

  private Unpickler(InputStream in) {
    this.in = new LittleEndianDataInputStream(in);
  }

  /** Reads one pickle, and no byte past its end. */
  static Object read(InputStream in) throws IOException {
    Unpickler machine = new Unpickler(in);
    for (int count = 0; count < MAX_OPERATIONS; count++) {
      int operation = machine.in.readUnsignedByte();
      if (operation == '.') {
        return machine.pop();
      }
      machine.run(operation);
    }
    throw new StreamCorruptedException("its pickle is too long to be a list of tensors");
  }

  /** Returns a value as the type that its place calls for. */
  static <T> T as(Class<T> type, Object value) throws StreamCorruptedException {
    if (!type.isInstance(value)) {
      throw new StreamCorruptedException("its pickle is not a dictionary of tensors");
    }
    return type.cast(value);
  }

  /** The comments give the names that Python's {@code pickletools} uses. */
  private void run(int operation) throws IOException {
    switch (operation) {
      case 0x80 -> bytes(1); // PROTO
      case 0x95 -> bytes(8); // FRAME
      case 'N', 0x88, 0x89 -> push(NOTHING); // NONE, NEWTRUE, NEWFALSE
      case 'K' -> push((long) in.readUnsignedByte()); // BININT1
      case 'M' -> push((long) in.readUnsignedShort()); // BININT2
      case 'J' -> push((long) in.readInt()); // BININT
      case 0x8a -> push(integer(bytes(in.readUnsignedByte()))); // LONG1
      case 'G' -> push(bytes(8)); // BINFLOAT
      case 'X', 'T' -> push(new String(bytes(in.readInt()), UTF_8)); // BINUNICODE, BINSTRING
      case 0x8c, 'U' -> push(new String(bytes(in.readUnsignedByte()), UTF_8)); // their SHORT forms
      case 'q' -> memo.put(in.readUnsignedByte(), peek()); // BINPUT
      case 'r' -> memo.put(in.readInt(), peek()); // LONG_BINPUT
      case 0x94 -> memo.put(memo.size(), peek()); // MEMOIZE
      case 'h' -> push(memo.getOrDefault(in.readUnsignedByte(), NOTHING)); // BINGET
      case 'j' -> push(memo.getOrDefault(in.readInt(), NOTHING)); // LONG_BINGET
      case '(' -> { // MARK
        belowMarks.push(stack);
        stack = new ArrayList<>();
      }
      case ')', ']' -> push(new Sequence(new ArrayList<>())); // EMPTY_TUPLE, EMPTY_LIST
      case 't' -> push(new Sequence(popToMark())); // TUPLE
      case 0x85, 0x86, 0x87 -> push(new Sequence(pop(operation - 0x84))); // TUPLE1 to TUPLE3
      case 'a' -> append(pop(1)); // APPEND
      case 'e' -> append(popToMark()); // APPENDS
      case '}' -> push(new Dictionary(new HashMap<>())); // EMPTY_DICT
      case 's' -> put(pop(2)); // SETITEM
      case 'u' -> put(popToMark()); // SETITEMS
      case 'c' -> push(new Global(line() + "." + line())); // GLOBAL
      case 0x93 -> { // STACK_GLOBAL
        String name = as(String.class, pop());
        push(new Global(as(String.class, pop()) + "." + name));
      }
      case 'R', 0x81 -> { // REDUCE, NEWOBJ
        Object arguments = pop();
        Object function = pop();
        boolean dictionary = new Global("collections.OrderedDict").equals(function);
        push(dictionary ? new Dictionary(new HashMap<>()) : new Call(function, arguments));
      }
      case 'b' -> pop(); // BUILD: an object's attributes, such as a state dict's _metadata
      case 'Q' -> push(new External(pop())); // BINPERSID
      default ->
          throw new StreamCorruptedException(
              "its pickle has operation 0x%02x, which no list of tensors has".formatted(operation));
    }
  }

  private void append(List<Object> items) throws IOException {
    as(Sequence.class, peek()).items().addAll(items);
  }

  private void put(List<Object> keysAndValues) throws IOException {
    Dictionary dictionary = as(Dictionary.class, peek());
    for (int i = 0; i + 1 < keysAndValues.size(); i += 2) {
      if (keysAndValues.get(i) instanceof String key) {
        dictionary.entries().put(key, keysAndValues.get(i + 1));
      }
    }
  }

  private void push(Object value) {
    stack.add(value);
  }

  private Object peek() throws IOException {
    Object top = pop();
    push(top);
    return top;
  }

  private Object pop() throws IOException {
    return pop(1).get(0);
  }

  private List<Object> pop(int count) throws IOException {
    if (stack.size() < count) {
      throw new StreamCorruptedException("its pickle uses a value that it never made");
    }
    List<Object> top = stack.subList(stack.size() - count, stack.size());
    List<Object> values = new ArrayList<>(top);
    top.clear();
    return values;
  }

  private List<Object> popToMark() throws IOException {
    if (belowMarks.isEmpty()) {
      throw new StreamCorruptedException("its pickle closes a group that it never opened");
    }
    List<Object> values = stack;
    stack = belowMarks.pop();
    return values;
  }

  private static Object integer(byte[] littleEndian) {
    long value = 0;
    for (int i = littleEndian.length - 1; i >= 0; i--) {
      value =
          i == littleEndian.length - 1 ? littleEndian[i] : value << 8 | (littleEndian[i] & 0xff);
    }
    return littleEndian.length > Long.BYTES ? NOTHING : value;
  }

  private byte[] bytes(int length) throws IOException {
    if (length < 0 || length > MAX_TEXT) {
      throw new StreamCorruptedException("its pickle claims a text of " + length + " bytes");
    }
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException();
    }
    return bytes;
  }

  private String line() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int c; (c = in.readUnsignedByte()) != '\n'; ) {
      if (line.append((char) c).length() > MAX_TEXT) {
        throw new StreamCorruptedException("its pickle has a name without an end");
      }
    }
    return line.toString();
  }
}
