package dev.gluetriage.stack;

/** The function's environment variables, which the construct sets. */
public final class VariableNames {
  public static final String ACCOUNT_NAME = "ACCOUNT_NAME";
  public static final String TABLE = "INCIDENT_TABLE";
  public static final String RETRY_QUEUE = "RETRY_QUEUE_URL";

  /** A hub's own account, and the ids of those that it accepts, with commas between. */
  public static final String HUB_ACCOUNT = "HUB_ACCOUNT";

  public static final String SPOKE_ACCOUNTS = "SPOKE_ACCOUNTS";

  /** The stack's own topic and Slack secret, for routes that name none. */
  public static final String TOPIC = "SNS_TOPIC_ARN";

  public static final String SLACK_SECRET = "SLACK_SECRET_ID";

  /** The topic of the routes' own addresses, if they have any. */
  public static final String EMAIL_TOPIC = "EMAIL_TOPIC_ARN";

  /** The queue of failures to ask a model about, if there is a model. */
  public static final String QUESTION_QUEUE = "QUESTION_QUEUE_URL";

  private VariableNames() {}
}
