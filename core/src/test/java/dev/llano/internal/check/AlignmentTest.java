package dev.llano.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.text.Link;
import java.util.List;
import org.junit.jupiter.api.Test;

class AlignmentTest {
  @Test
  void attentionLinksWholeWordsAcrossPiecesAndIgnoresTheEndToken() {
    String source = "Maison rouge";
    String english = "Red house";
    List<Link> links =
        Alignment.byAttention(
            source,
            List.of("▁Mai", "son", "▁rouge", "</s>"),
            english,
            List.of("R@@", "ed", "house"),
            List.of(
                new float[] {0, .1f, .4f, .5f},
                new float[] {.1f, 0, .3f, .6f},
                new float[] {.2f, .2f, .1f, .5f}));
    assertThat(links)
        .extracting(link -> link.source().of(source) + "=" + link.target().of(english))
        .containsExactly("rouge=Red", "Maison=house");
  }
}
