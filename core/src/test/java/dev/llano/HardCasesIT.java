package dev.llano;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.collect.Streams;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the real model on inputs that break translators. A case lists under {@code fails} the models
 * that are known to fail it, and is run on the others. The Maven property {@code test.model}
 * chooses the model.
 */
@Timeout(600)
class HardCasesIT {
  private static final JsonMapper JSON = new JsonMapper();
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
  private static final Path TUNING = Path.of("../corpus/tuning/everyday.jsonl");

  private static ReadabilityTranslator translator;

  @BeforeAll
  @Timeout(1200)
  static void open() {
    translator = ReadabilityTranslator.builder().lowLatency(true).build();
  }

  @AfterAll
  static void close() {
    translator.close();
  }

  static Stream<Named<JsonNode>> cases() throws IOException {
    return parse(Resources.readLines(HardCasesIT.class.getResource("hard-cases.jsonl"), UTF_8))
        .filter(it -> !List.of(strings(it.path("fails"))).contains(Models.DEFAULT))
        .map(it -> Named.of(it.get("id").asText(), it));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void aHardCaseHoldsAtEveryLevel(JsonNode hard) {
    String input = hard.get("input").asText();
    Format format = Format.valueOf(hard.path("format").asText("text").toUpperCase(Locale.ROOT));
    TranslateOptions options = TranslateOptions.of(Level.NEUTRAL).withFormat(format);
    Map<Level, Translation> twins =
        hard.has("same_as")
            ? translator.translateAtAllLevels(hard.get("same_as").asText(), options)
            : Map.of();
    Map<Level, Translation> all = translator.translateAtAllLevels(input, options);

    assertThat(all).hasSize(5);
    all.forEach((level, translation) -> check(hard, translation.text()));
    twins.forEach((level, twin) -> assertThat(all.get(level).text()).isEqualTo(twin.text()));
  }

  @Test
  void mostEverydaySentencesComeOutRight() throws IOException {
    int right = 0;
    List<JsonNode> documents = parse(Files.readAllLines(TUNING)).limit(8).toList();
    for (JsonNode document : documents) {
      String before = "";
      for (JsonNode sentence : document.get("sentences")) {
        String spanish = sentence.get("es").asText();
        TranslateOptions options = TranslateOptions.of(Level.NEUTRAL).withContext(before);
        String english = translator.translate(spanish, options).text();
        boolean kept = Streams.stream(sentence.get("must")).allMatch(any -> hasAny(english, any));
        right += kept && !hasAny(english, sentence.path("never")) ? 1 : 0;
        before += spanish + " ";
      }
    }
    assertThat(right).as("right, of 48").isGreaterThanOrEqualTo(24);
  }

  @Test
  @EnabledIf("isLarge")
  void aListedWordIsReplacedOnlyWhereItsSenseFits() {
    assertThat(translator.translate("We saw a distant village.", Level.SIMPLE))
        .doesNotContain("distant");
    assertThat(
            translator.translate(
                "Her father had always been distant. Her father purchased gifts.", Level.SIMPLE))
        .contains("distant", "bought");
  }

  static boolean isLarge() {
    return !Models.DEFAULT.equals(Models.SMALL);
  }

  private static void check(JsonNode hard, String output) {
    String input = hard.get("input").asText();
    for (Map.Entry<String, JsonNode> check : hard.properties()) {
      JsonNode wanted = check.getValue();
      switch (check.getKey()) {
        case "id", "kind", "input", "format", "fails", "same_as" -> {}
        case "equals" -> assertThat(output).isEqualTo(wanted.asText());
        case "contains" -> assertThat(output).contains(strings(wanted));
        case "absent" -> assertThat(output).doesNotContain(strings(wanted));
        case "contains_any" ->
            wanted.forEach(
                any -> assertThat(output.toLowerCase(Locale.ROOT)).containsAnyOf(strings(any)));
        case "same_line_breaks" -> assertThat(lineEnds(output)).isEqualTo(lineEnds(input));
        case "max_length_ratio" ->
            assertThat(output).hasSizeLessThanOrEqualTo((int) (wanted.asDouble() * input.length()));
        default -> throw new AssertionError("Unknown check: " + check.getKey());
      }
    }
  }

  /** An entry is whole words in any case, and a last * is any ending. */
  private static boolean hasAny(String text, JsonNode entries) {
    return Stream.of(strings(entries))
        .map(it -> Pattern.quote(it.replace("*", "")) + (it.endsWith("*") ? "" : "(?!\\w)"))
        .anyMatch(regex -> Pattern.compile("(?i)(?<!\\w)" + regex).matcher(text).find());
  }

  private static List<String> lineEnds(String text) {
    return LINE_END.matcher(text).results().map(MatchResult::group).toList();
  }

  private static String[] strings(JsonNode array) {
    return Streams.stream(array).map(JsonNode::asText).toArray(String[]::new);
  }

  private static Stream<JsonNode> parse(List<String> lines) throws IOException {
    List<JsonNode> nodes = new ArrayList<>();
    for (String line : lines) {
      nodes.add(JSON.readTree(line));
    }
    return nodes.stream();
  }
}
