package dev.gluetriage.lambda;

/** The function's environment variables, which the construct sets. */
public final class Environment {
  public static final String TOPIC_ARN = "SNS_TOPIC_ARN";
  public static final String SLACK_SECRET = "SLACK_SECRET_ID";
  public static final String ACCOUNT_NAME = "ACCOUNT_NAME";
  public static final String TABLE = "INCIDENT_TABLE";
  public static final String RETRY_QUEUE = "RETRY_QUEUE_URL";

  /** A hub's own account, and the ids of those that it accepts, with commas between. */
  public static final String HUB_ACCOUNT = "HUB_ACCOUNT";

  public static final String SPOKE_ACCOUNTS = "SPOKE_ACCOUNTS";

  /** Replaces Slack's API, for GovSlack or a stand-in. The construct does not set it. */
  public static final String SLACK_API = "SLACK_API_URL";

  private Environment() {}
}
