package dev.llano.inference.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProviderTest {
  private final DeviceProbe noCudnn =
      new DeviceProbe(new InferenceException("libcudnn.so.9 is missing", null), true);

  @Test
  void aProviderThatComputesTheTrialGraphIsChosen() {
    Provider.environment();
    DeviceProbe probe = DeviceProbe.of(Provider.CPU);
    assertThat(probe.failure()).isNull();
    assertThat(Provider.AUTO.resolve(probe)).isEqualTo(Provider.CUDA);
  }

  @Test
  void autoFallsBackWithOneWarningThatGivesTheCause() {
    List<LogRecord> records = new ArrayList<>();
    Logger logger = Logger.getLogger("dev.llano");
    logger.setFilter(record -> !records.add(record));
    try {
      assertThat(Provider.AUTO.resolve(noCudnn)).isEqualTo(Provider.CPU);
      assertThat(Provider.AUTO.resolve(noCudnn)).isEqualTo(Provider.CPU);
    } finally {
      logger.setFilter(null);
    }
    assertThat(records).singleElement().returns(Level.WARNING, LogRecord::getLevel);
    assertThat(records.get(0).getParameters()).containsExactly("libcudnn.so.9 is missing");
  }

  @Test
  void cudaByNameFailsWithTheCause() {
    assertThatThrownBy(() -> Provider.CUDA.resolve(noCudnn))
        .hasMessageContainingAll("libcudnn.so.9", "cuDNN 9");
  }

  @ParameterizedTest
  @CsvSource({"Windows 11, MSVCP140.dll", "Mac OS X, macOS 14", "Linux, glibc 2.27"})
  void aFailedStartSaysWhatThatSystemNeeds(String system, String need) {
    assertThat(Provider.needs(system)).contains(need);
  }
}
