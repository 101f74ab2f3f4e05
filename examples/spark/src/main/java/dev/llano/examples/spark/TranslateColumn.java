package dev.llano.examples.spark;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterators;
import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/** Adds the column {@code english} to a dataset. A null text stays null. */
public final class TranslateColumn {
  private static final int ROWS_A_CALL = 256;

  /** One for each model in each executor's JVM, shared by its tasks for as long as it lives. */
  private static final Map<String, ReadabilityTranslator> TRANSLATORS = new ConcurrentHashMap<>();

  private TranslateColumn() {}

  /** Takes {@code INPUT OUTPUT COLUMN LEVEL MODEL}; the input and the output are Parquet. */
  public static void main(String[] args) {
    checkArgument(args.length == 5, "Usage: INPUT OUTPUT COLUMN LEVEL MODEL");
    SparkSession spark = SparkSession.builder().appName("llano").getOrCreate();
    try {
      Dataset<Row> input = spark.read().parquet(args[0]);
      translate(input, args[2], Level.valueOf(args[3]), args[4]).write().parquet(args[1]);
    } finally {
      spark.stop();
    }
  }

  /**
   * Returns the rows with their translations.
   *
   * @param model a hub name, or a model folder that every executor can read
   */
  public static Dataset<Row> translate(
      Dataset<Row> rows, String column, Level level, String model) {
    int index = rows.schema().fieldIndex(column);
    MapPartitionsFunction<Row, Row> work =
        partition ->
            Iterators.concat(
                Iterators.transform(
                    Iterators.partition(partition, ROWS_A_CALL),
                    batch -> translateRows(batch, index, level, model)));
    return rows.mapPartitions(
        work, Encoders.row(rows.schema().add("english", DataTypes.StringType)));
  }

  /** How many translators this JVM has opened. */
  static int opened() {
    return TRANSLATORS.size();
  }

  private static Iterator<Row> translateRows(List<Row> rows, int index, Level level, String model) {
    List<String> texts =
        rows.stream().map(row -> row.getString(index)).filter(Objects::nonNull).toList();
    Iterator<String> english =
        TRANSLATORS
            .computeIfAbsent(model, TranslateColumn::open)
            .translateAll(texts, level)
            .iterator();
    List<Row> translated = new ArrayList<>();
    for (Row row : rows) {
      List<@Nullable Object> values = new ArrayList<>();
      IntStream.range(0, row.length()).forEach(i -> values.add(row.get(i)));
      values.add(row.isNullAt(index) ? null : english.next());
      translated.add(RowFactory.create(values.toArray()));
    }
    return translated.iterator();
  }

  private static ReadabilityTranslator open(String model) {
    int all = Runtime.getRuntime().availableProcessors();
    int cores = SparkEnv.get().conf().getInt("spark.executor.cores", all);
    return ReadabilityTranslator.builder().model(model).threads(cores).build();
  }
}
