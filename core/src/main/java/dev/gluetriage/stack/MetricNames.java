package dev.gluetriage.stack;

/** The metrics that the function publishes, and their two dimensions. */
public final class MetricNames {
  public static final String NAMESPACE = "GlueTriage";
  public static final String FAILURES = "Failures";
  public static final String UNKNOWN = "Unknown";
  public static final String DPU_HOURS_LOST = "DpuHoursLost";
  public static final String TIME_TO_ALERT = "TimeToAlert";
  public static final String DELIVERY_FAILURES = "DeliveryFailures";
  public static final String TABLE_FAILURES = "TableFailures";
  public static final String SWEPT = "RunsFoundBySweep";
  public static final String SWEEP_GAPS = "SweepGaps";
  public static final String SPOKES_BLOCKED = "SpokesBlocked";
  public static final String SUGGESTIONS = "Suggestions";
  public static final String SUGGESTION_FAILURES = "SuggestionFailures";
  public static final String KIND = "Kind";
  public static final String DESTINATION = "Destination";

  private MetricNames() {}
}
