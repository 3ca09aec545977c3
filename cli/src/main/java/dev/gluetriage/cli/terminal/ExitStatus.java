package dev.gluetriage.cli.terminal;

/** What a command returns to the shell. */
public final class ExitStatus {
  public static final int ANSWERED = 0;
  public static final int FAILED = 1;
  public static final int BAD_INPUT = 2;

  private ExitStatus() {}
}
