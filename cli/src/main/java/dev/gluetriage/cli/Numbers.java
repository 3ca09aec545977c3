package dev.gluetriage.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Figures for JSON. */
final class Numbers {
  private Numbers() {}

  /** To hundredths, with no exponent and no trailing zeros. */
  static BigDecimal rounded(double value) {
    return new BigDecimal(
        BigDecimal.valueOf(value)
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString());
  }
}
