package dev.llano.internal.store;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An answer that may be different later: 408, 429 or 5xx. */
final class Busy extends IOException {
  private static final long serialVersionUID = 1L;

  /** A quota with no requests left and the seconds to its reset, as in {@code "api";r=0;t=55}. */
  private static final Pattern SPENT_QUOTA =
      Pattern.compile(";\\s*r\\s*=\\s*0\\s*;\\s*t\\s*=\\s*(\\d{1,9})");

  private final Duration asked;

  /** Takes the answer's {@code Retry-After} and {@code RateLimit} headers. */
  Busy(int status, @Nullable String retryAfter, @Nullable String rateLimit) {
    super("the server answered " + status);
    Matcher quota = SPENT_QUOTA.matcher(String.valueOf(rateLimit));
    asked =
        status == 429 && quota.find()
            ? Duration.ofSeconds(Long.parseLong(quota.group(1)) + 1) // The hub rounds it down.
            : secondsOrDate(String.valueOf(retryAfter).strip());
  }

  /** How long the server asks to be left alone, if it says. */
  Optional<Duration> asked() {
    return Optional.of(asked).filter(wait -> wait.compareTo(Duration.ZERO) > 0);
  }

  private static Duration secondsOrDate(String value) {
    if (value.matches("\\d{1,9}")) {
      return Duration.ofSeconds(Long.parseLong(value));
    }
    try {
      return Duration.between(Instant.now(), RFC_1123_DATE_TIME.parse(value, Instant::from));
    } catch (DateTimeParseException absentOrMalformed) {
      return Duration.ZERO;
    }
  }
}
