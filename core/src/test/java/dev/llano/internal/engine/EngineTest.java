package dev.llano.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.ImmutableIntArray;
import dev.llano.Device;
import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.text.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineTest {
  private static final String DECODER = "decoder.onnx";
  private static final Search THREE = new Search(3, 3, Double.POSITIVE_INFINITY, 1, true, true);
  private static Engine engine;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    engine = Engine.open(TinyCheckpoint.model(folder, true), EngineSettings.of(Device.CPU, 2, 4));
  }

  @AfterAll
  static void close() {
    engine.close();
  }

  private static Query query(int length, Search search) {
    int[] ids = IntStream.range(0, length).map(i -> i == length - 1 ? 1 : 5 + i).toArray();
    return new Query(Input.unmarked(DECODER, ids), search, length + 2, ScoreProcessor.NONE);
  }

  private static List<Answer> search(List<Query> queries) {
    return engine.search(queries, new Deadline(null));
  }

  @Test
  void mixedQueriesAreAnsweredInOrderAsEachIsAlone() {
    List<Query> queries =
        IntStream.of(3, 9, 4, 8, 5, 7)
            .mapToObj(length -> query(length, length % 2 == 0 ? Search.forSeveral(2, 1) : THREE))
            .toList();
    List<Answer> answers = search(queries);
    for (int i = 0; i < queries.size(); i++) {
      assertThat(answers.get(i).hypotheses())
          .hasSize(queries.get(i).search().hypotheses())
          .isEqualTo(search(List.of(queries.get(i))).get(0).hypotheses());
    }
  }

  @Test
  void aSearchReportsTheAttentionThatAProbeFinds() {
    List<Query> queries =
        IntStream.of(3, 9, 4, 8).mapToObj(length -> query(length, THREE)).toList();
    List<Answer> answers = search(queries);
    for (int i = 0; i < queries.size(); i++) {
      int[] best = answers.get(i).hypotheses().get(0).ids().toArray();
      Probe probe = new Probe(queries.get(i).input(), ImmutableIntArray.copyOf(best));
      List<float[]> probed = engine.probe(List.of(probe), new Deadline(null)).get(0);
      assertThat(answers.get(i).attention()).isNotEmpty().hasSameSizeAs(probed);
      for (int row = 0; row < best.length; row++) {
        assertThat(answers.get(i).attention().get(row))
            .containsExactly(probed.get(row), Offset.offset(1e-3f));
      }
    }
  }
}
