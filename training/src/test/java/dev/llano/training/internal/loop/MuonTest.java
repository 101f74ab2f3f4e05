package dev.llano.training.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.llano.Device;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Scope;
import dev.llano.training.internal.tensor.Tensor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MuonTest {
  private static final Backend CPU = Backend.open(Device.CPU, 1, 0);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void directionsKeepTheirPlaceAndGetLikeSizes(boolean tall) {
    try (Scope scope = new Scope()) {
      // The rows are orthogonal, and one is fifty times as long as the other.
      Tensor wide = CPU.zeros(2, 3).set(new float[] {30, 40, 0, 0.8f, -0.6f, 0});
      Tensor matrix = tall ? CPU.zeros(3, 2).set(wide.transposed()) : wide;
      Muon.orthogonalize(CPU, matrix);

      float[] rows = (tall ? matrix.transposed() : matrix).toFloats();
      assertThat(Math.hypot(rows[0], rows[1])).isBetween(0.65, 1.25);
      assertThat(Math.hypot(rows[3], rows[4])).isBetween(0.65, 1.25);
      assertThat(rows[0] / rows[1]).isCloseTo(0.75f, within(1e-3f));
      assertThat(rows[4] / rows[3]).isCloseTo(-0.75f, within(1e-3f));
    }
  }
}
