package dev.llano.internal.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Level;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProposalTest {
  private static Proposal split(String draft, String rewrite) {
    return Proposal.of(Licences.of(draft, List.of(), Level.SIMPLE), rewrite, Aim.splitting(3, 10));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It rained, but we left.              | It rained. But we left.                | CONJUNCTION
          It rained; we left.                  | It rained. We left.                    | CONJUNCTION
          We left because it rained.           | We left. This was because it rained.   | CONJUNCTION
          It rained and we left.               | It rained. We left.                    | LINK
          We fed the cat, which ran off.       | We fed the cat. It ran off.            | LINK
          It is not tea but soup.              | It is not tea. But it is soup.         | COMMA
          We fed the cat, a stray.             | We fed the cat. It was a stray.        | COMMA
          It rained, but we left, feeling sad. | It rained. But we left. We felt sad.   | COMMA
          It rained, but all this snow stayed. | It rained. But all these snow stayed.  | COMMA
          """)
  void aSplitHasTheLeewayOfItsWeakestJoint(String draft, String rewrite, Joint joint) {
    assertThat(split(draft, rewrite).leeway()).isEqualTo(joint.leeway());
  }

  @Test
  void aSplitLeavesReplacementsToTheirOwnSearch() {
    Proposal proposal =
        split("The physician went home, but we stayed.", "The doctor went home. But we stayed.");
    assertThat(proposal.revision().text()).isEqualTo("The physician went home. But we stayed.");
    assertThat(proposal.leeway()).isEqualTo(Joint.CONJUNCTION.leeway());
  }

  @Test
  void aConjunctionThatMovesIsNotPutBack() {
    String rewrite = "It rained all day. But we left.";
    assertThat(split("Although it rained all day, we left.", rewrite).revision().text())
        .isEqualTo(rewrite);
  }
}
