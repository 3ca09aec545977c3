package dev.gluetriage.stack;

/** How the stack starts its functions: the handlers, the events' detail types and the schedule. */
public final class Invocations {
  public static final String HANDLER = "dev.gluetriage.lambda.Handler::handleRequest";
  public static final String ALARM_HANDLER = "dev.gluetriage.lambda.AlarmHandler::handleRequest";

  public static final String CRAWLER_STATE = "Glue Crawler State Change";
  public static final String CRAWLER_NOT_STARTED = "Glue Scheduled Crawler Invocation Failure";
  public static final String DAILY_DIGEST = "glue-triage daily digest";
  public static final String WEEKLY_REPORT = "glue-triage weekly report";

  public static final int SWEEP_MINUTES = 15;

  private Invocations() {}
}
