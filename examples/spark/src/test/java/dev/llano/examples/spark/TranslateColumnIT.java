package dev.llano.examples.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Level;
import dev.llano.Models;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class TranslateColumnIT {
  @Test
  void twoExecutorsTranslateWithOneTranslatorEach() {
    String model = Models.create().pull(Models.DEFAULT).folder().toString();
    SparkSession spark =
        SparkSession.builder()
            .master("local-cluster[2,1,1024]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "WARN")
            .config("spark.executor.cores", 1)
            .config("spark.cores.max", 2)
            .config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
            .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "180s")
            .config("spark.executor.extraClassPath", System.getProperty("job.classes"))
            .getOrCreate();
    try {
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        texts.addAll(Arrays.asList("El perro duerme.", null, "La ventana está abierta."));
      }
      Dataset<Row> rows = spark.createDataset(texts, Encoders.STRING()).toDF("text").repartition(6);
      MapFunction<Row, String> describe =
          row ->
              "%s|%s|%d|%d"
                  .formatted(
                      row.get(0),
                      row.get(1),
                      TranslateColumn.opened(),
                      ProcessHandle.current().pid());
      List<String> results =
          TranslateColumn.translate(rows, "text", Level.NEUTRAL, model)
              .map(describe, Encoders.STRING())
              .collectAsList();

      assertThat(results)
          .hasSize(12)
          .allMatch(row -> row.matches("(El perro.*dog.*|La ventana.*window.*|null.null).1.\\d+"));
      assertThat(results.stream().map(row -> row.replaceAll(".*\\|", "")).distinct())
          .hasSize(2)
          .doesNotContain(Long.toString(ProcessHandle.current().pid()));
    } finally {
      spark.stop();
    }
  }
}
