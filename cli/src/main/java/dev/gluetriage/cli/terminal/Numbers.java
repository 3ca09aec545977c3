package dev.gluetriage.cli.terminal;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Figures for JSON. */
public final class Numbers {
  private Numbers() {}

  /** To hundredths, with no exponent and no trailing zeros. */
  public static BigDecimal rounded(double value) {
    return new BigDecimal(
        BigDecimal.valueOf(value)
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString());
  }
}
