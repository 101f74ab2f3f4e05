package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.cli.Pieces.Piece;
import dev.llano.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class StreamingTest {
  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private static List<Piece> next(Pieces pieces) throws InterruptedException {
    return pieces.nextBatch(line -> line.endsWith(".") && !line.endsWith("Sr."));
  }

  private static void drain(InputStream in, boolean eachLine, List<Piece> seen) {
    try (Pieces pieces = new Pieces(TextFiles.open(in, "input"), eachLine)) {
      Pipeline.run(false, () -> next(pieces), batch -> batch, (piece, result) -> seen.add(result));
    }
  }

  @Test
  void eachLineIsOnePieceWithItsOwnEnd() {
    List<Piece> seen = new ArrayList<>();
    drain(stream("uno\r\n\ndos"), true, seen);
    assertThat(seen)
        .containsExactly(
            new Piece("uno", "\r\n", 1), new Piece("", "\n", 2), new Piece("dos", "\n", 3));
  }

  @Test
  void longTextIsCutOnlyWhereSentencesEndAndEachPieceKnowsWhatCameBefore() {
    String sentence = "Habla el Sr.\nVidal y\notros.\n";
    List<Piece> seen = new ArrayList<>();
    drain(stream(sentence.repeat(600) + "Fin"), false, seen);

    assertThat(seen).hasSizeGreaterThan(2);
    assertThat(seen.subList(0, seen.size() - 1)).allMatch(it -> it.text().endsWith(sentence));
    assertThat(String.join("", seen.stream().map(Piece::text).toList()))
        .isEqualTo(sentence.repeat(600) + "Fin");
    assertThat(seen.get(0).before()).isEmpty();
    assertThat(seen.get(1).before()).endsWith(sentence);
    assertThat(seen.get(1).firstLine()).isEqualTo(1 + seen.get(0).text().lines().count());
  }

  @Test
  void anOpenPipeIsAnsweredWithoutWaitingForMore() throws Exception {
    Pipe pipe = Pipe.open();
    try (Pipe.SinkChannel sink = pipe.sink();
        Pieces pieces =
            new Pieces(TextFiles.open(Channels.newInputStream(pipe.source()), "pipe"), false)) {
      for (String line : List.of("Hola.\n", "sin punto\n")) {
        sink.write(ByteBuffer.wrap(line.getBytes(UTF_8)));
        assertThat(next(pieces)).extracting(Piece::text).containsExactly(line);
      }
    }
  }

  @Test
  void inputIsShortOnlyIfItHasEndedWithinTheLimit() throws Exception {
    try (Pieces pieces = new Pieces(TextFiles.open(stream("uno\ndos\n"), "input"), true)) {
      while (!pieces.endsWithin(6)) {
        Thread.onSpinWait();
      }
      assertThat(pieces.endsWithin(5)).isFalse();
      assertThat(next(pieces)).extracting(Piece::text).containsExactly("uno", "dos");
    }
    Pipe pipe = Pipe.open();
    try (Pipe.SinkChannel sink = pipe.sink();
        Pieces pieces =
            new Pieces(TextFiles.open(Channels.newInputStream(pipe.source()), "pipe"), true)) {
      sink.write(ByteBuffer.wrap("uno\n".getBytes(UTF_8)));
      assertThat(pieces.endsWithin(100)).isFalse();
    }
  }

  @Test
  void readingStaysABoundedWayAheadOfWriting() {
    String line = "Una línea de un archivo muy largo.\n";
    ByteArrayInputStream in = new ByteArrayInputStream(line.repeat(50_000).getBytes(UTF_8));
    int total = in.available();
    AtomicInteger written = new AtomicInteger();
    try (Pieces pieces = new Pieces(TextFiles.open(in, "input"), true)) {
      Pipeline.run(
          false,
          () -> next(pieces),
          batch -> batch,
          (piece, result) -> {
            assertThat(piece.firstLine()).isEqualTo(written.incrementAndGet());
            assertThat(total - in.available() - total / 50_000 * written.get()).isLessThan(250_000);
          });
    }
    assertThat(written).hasValue(50_000);
  }

  @Test
  void theLinesBeforeAFaultAreDeliveredFirst() {
    List<Piece> seen = new ArrayList<>();
    assertThatThrownBy(() -> drain(stream("primera línea\n\0\n"), true, seen))
        .hasMessageContaining("line 2");
    assertThat(seen).hasSize(1);
  }
}
