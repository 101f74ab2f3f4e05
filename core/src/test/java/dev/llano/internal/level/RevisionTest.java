package dev.llano.internal.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RevisionTest {
  @Test
  void eachReplacementStandsOrFallsAlone() {
    Revision revision =
        Revision.of("The physician purchased an old vehicle.", "The doctor purchased an old car.");
    List<Revision> parts = revision.parts();

    assertThat(parts).hasSize(2);
    assertThat(revision.with(parts)).isEqualTo("The doctor purchased an old car.");
    assertThat(revision.with(parts.subList(1, 2))).isEqualTo("The physician purchased an old car.");
    assertThat(revision.with(List.of())).isEqualTo("The physician purchased an old vehicle.");
  }

  @Test
  void aVerbAndItsParticleAreOnePart() {
    assertThat(questions("Discard the empty bottles now.", "Throw the empty bottles away now."))
        .containsExactly(
            "Discard the empty bottles now. Does \"Discard the empty bottles\" mean \"Throw the"
                + " empty bottles away\" here?");
  }

  @Test
  void aReplacementIsAskedAboutAmongItsNeighbours() {
    String start = "a b c d e f g h i j k ";
    assertThat(questions(start + "distant, l.", start + "far off, l."))
        .containsExactly("c d e f g h i j k distant, l. Does \"distant\" mean \"far off\" here?");
    assertThat(questions("Rest in order to heal.", "Rest to heal."))
        .containsExactly("Rest in order to heal. Does \"Rest in order to\" mean \"Rest to\" here?");
  }

  @Test
  void aSplitIsJudgedAsAWhole() {
    assertThat(questions("Ana, who cooks, left at six.", "Ana cooks. Ana left at six."))
        .containsExactly(
            "Ana cooks. Ana left at six. It was \"Ana, who cooks,\". Is the split right?");
  }

  @Test
  void aCommaThatGoesByItselfComesBack() {
    Revision revision =
        Revision.of("The pill, a tiny one, is here.", "The pill a small one, is here.");
    assertThat(revision.with(revision.parts())).isEqualTo("The pill, a small one, is here.");
  }

  @Test
  void anUnchangedTextHasNoParts() {
    Revision revision = Revision.of("It  rains.", "It  rains.");
    assertThat(revision.parts()).isEmpty();
    assertThat(revision.with(List.of())).isEqualTo("It  rains.");
  }

  private static List<String> questions(String before, String after) {
    return Revision.of(before, after).parts().stream().map(Revision::question).toList();
  }
}
