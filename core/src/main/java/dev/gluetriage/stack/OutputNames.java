package dev.gluetriage.stack;

/** The descriptions of the stack's outputs, by which the command line finds each. */
public final class OutputNames {
  public static final String FUNCTION = "The glue-triage function";
  public static final String TABLE = "The glue-triage incident table";
  public static final String RULE = "The glue-triage rule for Glue's events";
  public static final String SPOKES_RULE = "The glue-triage rule for the spokes' events";
  public static final String SWEEP_RULE = "The glue-triage rule for the sweep";
  public static final String SWEEP_FUNCTION = "The glue-triage function for the sweep";
  public static final String UNRECEIVED = "The glue-triage queue of events not received";
  public static final String UNDELIVERED = "The glue-triage queue of alerts not delivered";

  private OutputNames() {}
}
