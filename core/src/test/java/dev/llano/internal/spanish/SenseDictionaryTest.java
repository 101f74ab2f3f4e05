package dev.llano.internal.spanish;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.text.ShippedText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SenseDictionaryTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          words.tsv   | [^ \\t]+            | 12000
          phrases.tsv | \\p{L}+( \\p{L}+)+  | 4000
          """)
  void everyRowIsWellFormedAndStandsOnce(String file, String headword, int least) {
    List<String> rows =
        ShippedText.lines(SenseDictionary.class, file).stream()
            .filter(row -> !row.startsWith("#"))
            .toList();
    assertThat(rows)
        .hasSizeGreaterThan(least)
        .allMatch(row -> row.matches(headword + "\t[nvarx]\t[^\t;]+(;[^\t;]+)*"));
    assertThat(rows.stream().map(row -> row.substring(0, row.lastIndexOf('\t'))).distinct())
        .hasSameSizeAs(rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"words.tsv", "phrases.tsv", "contexts.tsv"})
  void rowsAreInTheOrderThatTheirSearchNeeds(String file) {
    assertThat(ShippedText.lines(SenseDictionary.class, file).stream().skip(1).toList())
        .as("rows in the order of `LC_ALL=C sort`, by their first column")
        .isSortedAccordingTo(comparing(row -> row.substring(0, row.indexOf('\t'))));
  }

  @Test
  void everyContextIsWellFormedAndStandsOnce() {
    List<String> rows =
        ShippedText.lines(SenseContexts.class, "contexts.tsv").stream()
            .filter(row -> !row.startsWith("#"))
            .toList();
    assertThat(rows)
        .isNotEmpty()
        .allMatch(row -> row.matches("\\p{L}+\t[nvar]\t[^\t;]+\t\\p{L}+( \\p{L}+)*"));
    assertThat(rows.stream().map(row -> row.substring(0, row.lastIndexOf('\t'))).distinct())
        .hasSameSizeAs(rows);
  }
}
