package dev.gluetriage.script;

/** What a step changes outside the run. Later ones are worse to repeat. */
public enum SideEffect {
  NONE,
  /** It moves the job's bookmark past the input that was read. */
  COMMITS_BOOKMARK,
  /** It replaces its target. */
  REPLACES,
  /** It makes its target, and fails if that exists. */
  CREATES,
  /** It writes, in a mode that could not be worked out or that may keep a partial output. */
  WRITES_SOMEHOW,
  /** The code could not be followed, or is a call that is not known. */
  UNKNOWN,
  /** It deletes or alters what is stored. */
  ALTERS,
  MERGES,
  /** Each task commits its own rows, whatever the mode. */
  WRITES_TO_DATABASE,
  APPENDS;

  /** Whether a second run could store the same rows again. */
  public boolean repeatsRows() {
    return compareTo(MERGES) >= 0;
  }

  /** Whether it is known to store something. */
  public boolean stores() {
    return repeatsRows() || this == REPLACES || this == CREATES || this == WRITES_SOMEHOW;
  }
}
