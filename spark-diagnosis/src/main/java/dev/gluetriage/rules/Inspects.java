package dev.gluetriage.rules;

/** What to inspect in the account when a rule explains a failure. */
public enum Inspects {
  NOTHING,
  /** The folder in S3 around an input that is missing or empty. */
  INPUT,
  TABLE,
  COLUMN,
  TYPES,
  DATA_QUALITY,
  /** The way from the job's subnet to a server that did not answer. */
  NETWORK_PATH,
  ROUTE_TO_S3,
  SECURITY_GROUP,
  FREE_ADDRESSES,
  ZONE,
  /** Whether the connection's subnet and security groups exist. */
  CONNECTION_IDS,
  /** All that Glue needs to set up a connection. */
  CONNECTION
}
