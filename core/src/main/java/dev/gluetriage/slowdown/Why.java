package dev.gluetriage.slowdown;

import dev.gluetriage.support.Words;

/** Why a run took longer. The ids are public. */
enum Why {
  MORE_INPUT,
  HOT_KEY,
  SPILL,
  LOST_BROADCAST,
  SMALL_FILES,
  RETRIES,
  FEWER_WORKERS,
  SCRIPT_EDIT,
  SETTINGS_EDIT,
  WAITING,
  DRIVER,
  NOT_KNOWN;

  /**
   * A reason with the figures that show it.
   *
   * @param beyondNoise whether more than the clock shows it, which differs from run to run anyway
   */
  record Shown(Why why, String text, boolean beyondNoise) {}

  Shown shown(Object before, Object now) {
    return new Shown(
        this, Words.of("slowdown.why." + Words.id(this), "before", before, "now", now), true);
  }
}
