package dev.llano.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BusyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          429 |                               | "resolvers";r=0;t=55             | 56
          429 | 7                             | "api"; r=0; t=55                 | 56
          429 |                               | "day";r=90;t=900, "min";r=0;t=20 | 21
          429 | 7                             | "api";r=12;t=55                  | 7
          503 |                               | "api";r=0;t=55                   | 0
          503 | soon                          |                                  | 0
          503 | Wed, 21 Oct 2015 07:28:00 GMT |                                  | 0
          """)
  void theWaitComesFromASpentQuotaOrElseRetryAfter(
      int status, String retryAfter, String rateLimit, long seconds) {
    assertThat(new Busy(status, retryAfter, rateLimit).asked().orElse(Duration.ZERO))
        .hasSeconds(seconds);
  }

  @Test
  void retryAfterMayBeADate() {
    assertThat(new Busy(503, "Fri, 01 Jan 2100 00:00:00 GMT", null).asked().orElseThrow())
        .isGreaterThan(Duration.ofDays(365));
  }
}
