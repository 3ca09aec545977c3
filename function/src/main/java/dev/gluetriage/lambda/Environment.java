package dev.gluetriage.lambda;

/** The function's environment variables, which the construct sets. */
public final class Environment {
  public static final String TOPIC_ARN = "SNS_TOPIC_ARN";
  public static final String SLACK_SECRET = "SLACK_SECRET_ID";
  public static final String ACCOUNT_NAME = "ACCOUNT_NAME";

  private Environment() {}
}
