package dev.llano.documents;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML as events, so no alias is expanded and no object is built. */
final class YamlFile {
  private static final int MAX_DEPTH = 1000;
  private static final Resolver RESOLVER = new Resolver();
  private static final Pattern SPANISH = Pattern.compile("es(?:[-_](?:[A-Z]{2}|419))?");
  private static final Pattern PROPERTIES = Pattern.compile("(?:[&!]\\S*+(?:\\s|#.*+)++){0,2}");
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\x7F-\\x9F\\u2028\\u2029\\uFEFF]");
  private static final Pattern NOT_PLAIN =
      Pattern.compile("^[^\\p{L}\\p{N}¿¡(]|[\\s:]$|[\\t\\n]|: | #|^[yYnN]$");

  /** A mapping or a sequence that is being read. */
  private static final class Collection {
    boolean mapping;
    boolean flow;
    int items;
    String key = "";

    boolean awaitsKey() {
      return mapping && items % 2 == 0;
    }
  }

  private final TextFile file;
  private final List<Unit> units = new ArrayList<>();
  private final Deque<Collection> open = new ArrayDeque<>();
  private final List<Runnable> languageKey = new ArrayList<>();

  /** The parser counts code points. These are the last place that it named, both ways. */
  private int points;

  private int chars;

  private YamlFile(TextFile file) {
    this.file = file;
  }

  static Document read(Path path) throws IOException {
    YamlFile yaml = new YamlFile(TextFile.read(path));
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(TextFile.MAX_BYTES);
    try {
      new Yaml(options).parse(new StringReader(yaml.file.text)).forEach(yaml::take);
    } catch (MarkedYAMLException e) {
      throw new FaultyFileException(
          "line %d is not valid YAML: %s"
              .formatted(e.getProblemMark().getLine() + 1, e.getProblem()),
          e);
    } catch (YAMLException e) {
      throw new FaultyFileException("it is not valid YAML: " + e.getMessage(), e);
    }
    return yaml.file.document(yaml.units);
  }

  private void take(Event event) {
    if (event instanceof CollectionStartEvent start) {
      Collection collection = new Collection();
      collection.mapping = start instanceof MappingStartEvent;
      collection.flow = start.isFlow();
      collection.key = open.isEmpty() || collection.mapping ? "" : open.getLast().key;
      open.addLast(collection);
      if (open.size() > MAX_DEPTH) {
        throw new FaultyFileException("it is nested past the limit of 1,000 levels");
      }
      return;
    }
    if (event instanceof CollectionEndEvent) {
      Collection closed = open.removeLast();
      if (open.isEmpty()) {
        // Rails and its like file all the messages under one key, their language.
        if (closed.items == 2) {
          languageKey.forEach(Runnable::run);
        }
        languageKey.clear();
      }
    } else if (event instanceof ScalarEvent scalar) {
      scalar(scalar);
    } else if (!(event instanceof AliasEvent)) {
      return;
    }
    if (!open.isEmpty()) {
      open.getLast().items++;
    }
  }

  private void scalar(ScalarEvent scalar) {
    int from = offset(scalar.getStartMark().getIndex());
    int end = offset(scalar.getEndMark().getIndex());
    Matcher properties = PROPERTIES.matcher(file.text).region(from, end);
    int start = properties.lookingAt() ? properties.end() : from;
    String raw = file.text.substring(start, end);
    String value = scalar.getValue();
    Collection parent = open.isEmpty() ? new Collection() : open.getLast();
    if (parent.awaitsKey()) {
      parent.key = value;
      if (open.size() == 1 && SPANISH.matcher(value).matches()) {
        languageKey.add(() -> file.replace(start, end, raw.replace(value, "en")));
      }
    } else if (isString(scalar)
        && open.stream().noneMatch(Collection::awaitsKey)
        && Values.isProse(parent.key, value)) {
      ScalarStyle style = scalar.getScalarStyle();
      units.add(
          Unit.string(
              open.stream().map(c -> c.mapping ? c.key : "" + c.items).collect(joining(".")),
              value,
              english -> file.replace(start, end, write(english, value, raw, style, parent.flow))));
    }
  }

  private int offset(int index) {
    chars = file.text.offsetByCodePoints(chars, index - points);
    points = index;
    return chars;
  }

  private static boolean isString(ScalarEvent scalar) {
    return scalar.getTag() == null
        ? !scalar.isPlain() || readsAsString(scalar.getValue())
        : scalar.getTag().equals(Tag.STR.getValue());
  }

  /** A bare Yes or No would be read as a Boolean. */
  private static boolean readsAsString(String plain) {
    return RESOLVER.resolve(NodeId.scalar, plain, true).equals(Tag.STR);
  }

  /** Keeps the scalar's style where that can hold the translation, and otherwise quotes it. */
  private String write(String text, String source, String raw, ScalarStyle style, boolean flow) {
    boolean block = style == ScalarStyle.LITERAL || style == ScalarStyle.FOLDED;
    if (!UNPRINTABLE.matcher(text).find()) {
      if (block && margins(text).equals(margins(source))) {
        return block(text, source, raw, style == ScalarStyle.FOLDED);
      }
      if (style == ScalarStyle.SINGLE_QUOTED && !text.contains("\n")) {
        return "'" + text.replace("'", "''") + "'";
      }
      if (style == ScalarStyle.PLAIN
          && readsAsString(text)
          && !NOT_PLAIN.matcher(text).find()
          && !(flow && CharMatcher.anyOf(",[]{}:?").matchesAnyOf(text))) {
        return text;
      }
    }
    String quoted =
        UNPRINTABLE
            .matcher(JsonFile.quote(text))
            .replaceAll(c -> "\\\\u%04x".formatted((int) c.group().charAt(0)));
    return block ? quoted + file.lineEnd() : quoted;
  }

  /** The white space at a text's two ends, which a block's header describes. */
  private static List<String> margins(String text) {
    return List.of(
        text.substring(0, text.length() - text.stripLeading().length()),
        text.substring(text.stripTrailing().length()));
  }

  private String block(String text, String source, String raw, boolean folded) {
    int header = raw.lines().findFirst().orElseThrow().length();
    String body = raw.substring(header);
    String before = margins(body).get(0);
    String indent = " ".repeat(indent(before) - indent(margins(source).get(0)));
    StringBuilder out = new StringBuilder(raw.substring(0, header)).append(before);
    String lines = text.strip();
    String previous = margins(source).get(0).replaceAll("(?s).*\n", "") + "x";
    boolean first = true;
    for (String line : lines.split("\n", -1)) {
      if (!first) {
        // One line end between two flush lines would fold into a space.
        boolean folds = folded && isFlush(previous) && isFlush(line);
        out.append(file.lineEnd().repeat(folds ? 2 : 1)).append(line.isEmpty() ? "" : indent);
        previous = line.isEmpty() ? previous : line;
      }
      out.append(line);
      first = false;
    }
    return out.append(margins(body).get(1)).toString();
  }

  private static boolean isFlush(String line) {
    return !line.isEmpty() && line.charAt(0) != ' ' && line.charAt(0) != '\t';
  }

  private static int indent(String space) {
    return space.length() - 1 - CharMatcher.anyOf("\r\n").lastIndexIn(space);
  }
}
