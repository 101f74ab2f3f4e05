import com.fasterxml.jackson.databind.ObjectMapper;
import dev.llano.Models;
import dev.llano.Precision;
import dev.llano.bpe.MarianTokenizer;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.runtime.Provider;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Prefix;
import dev.llano.inference.internal.search.ScoreProcessor;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Llano's side of check_marian.py. Given a checkpoint and a folder with pairs.tsv, writes ids.json
 * and the log-probabilities along each reference, as big-endian floats.
 */
class MarianProbe {
  private static final int MAX_LENGTH = 24;

  public static void main(String[] args) throws Exception {
    Path work = Path.of(args[1]);
    Models models = Models.create().withCache(work.resolve("cache")).withPrecision(Precision.FP32);
    ModelFolder folder = ModelFolder.describe(models.pull(args[0]).folder());
    var tokens = folder.manifest().tokens();
    List<Map<String, Object>> results = new ArrayList<>();
    try (var tokenizer =
            MarianTokenizer.load(
                folder.file("source.spm"), folder.file("target.spm"), folder.file("vocab.json"));
        var network = Network.load(folder, Provider.CPU);
        var floats =
            new DataOutputStream(
                new BufferedOutputStream(Files.newOutputStream(work.resolve("floats"))))) {
      for (String line : Files.readAllLines(work.resolve("pairs.tsv"))) {
        int[] source = ended(tokenizer.encode(line.split("\t")[0]), tokens.end());
        int[] target = ended(tokenizer.target().encode(line.split("\t")[1]), tokens.end());
        try (var encoded = network.encode(List.of(source));
            var scoring = encoded.decode("decoder.onnx", 0);
            var searching = encoded.decode("decoder.onnx", 0)) {
          Prefix prefix = Prefix.start(tokens.start());
          for (int id : target) {
            for (float value : scoring.advance(List.of(List.of(prefix))).logProbabilities(0, 0)) {
              floats.writeFloat(value);
            }
            prefix = prefix.then(id);
          }
          var goal = new BeamSearch.Goal(MAX_LENGTH, ScoreProcessor.NONE);
          var best = new BeamSearch(tokens, 4, 4, 1).run(searching, List.of(goal)).get(0).get(0);
          results.add(Map.of("source", source, "target", target, "beam", best.ids().toArray()));
        }
      }
    }
    new ObjectMapper().writeValue(work.resolve("ids.json").toFile(), results);
  }

  private static int[] ended(int[] ids, int end) {
    int[] longer = Arrays.copyOf(ids, ids.length + 1);
    longer[ids.length] = end;
    return longer;
  }
}
