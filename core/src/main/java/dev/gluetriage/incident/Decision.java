package dev.gluetriage.incident;

/**
 * Whom to tell of a failure, and why. SNS and Slack hear of each one that is not silenced.
 *
 * @param state the job's, with the failure in it
 * @param opens whether the failure is the first of its incident
 */
public record Decision(JobStatus state, Incident incident, Why why, boolean opens) {
  public enum Why {
    /** The job is broken, and no one has been told: mention and page. */
    NEEDS_A_PERSON,
    /** Someone has been told of its incident already. */
    REPEAT,
    GLUE_WILL_RETRY,
    /** The route's {@code pageAfter} has not been reached. */
    TOO_FEW_FAILURES,
    /** A later run with the same input has succeeded. */
    ALREADY_OVER,
    /** It is muted or snoozed. */
    SILENCED
  }

  public boolean mentions() {
    return why == Why.NEEDS_A_PERSON;
  }

  /** A repeat sends its incident's page if that has yet to go out. */
  public boolean needsAPage() {
    return why == Why.NEEDS_A_PERSON || why == Why.REPEAT;
  }

  /** For a chat with no threads. A repeat gets one only if none has reached this address. */
  public boolean getsACard(String run, String destination, Incident.Address address) {
    // A try that comes again may find that people have been woken since.
    String waker = incident.wokenBy();
    boolean held =
        waker == null
            ? why == Why.TOO_FEW_FAILURES
            : incident.runs().indexOf(run) < incident.runs().indexOf(waker);
    return opens || mentions() || held || incident.noticesAt(destination, address).isEmpty();
  }
}
