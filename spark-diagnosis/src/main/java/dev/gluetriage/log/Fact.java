package dev.gluetriage.log;

/** What an exception can state about itself, apart from its wording. */
public enum Fact {
  /** Its class, with any part of its package. */
  TYPE("type"),
  /** An {@link Owner}'s id. */
  THROWN_BY("thrownBy"),
  /** Spark's, with and without its subclass. */
  ERROR_CLASS("errorClass"),
  SQL_STATE("sqlState"),
  /** A database's own number, after its name: {@code ORA-00942} or {@code MYSQL-1062}. */
  VENDOR_CODE("vendorCode"),
  /** With and without a final "Exception". */
  AWS_CODE("awsCode"),
  /** In lower case, without "Amazon" or "AWS". */
  AWS_SERVICE("awsService"),
  AWS_OPERATION("awsOperation"),
  HTTP_STATUS("httpStatus"),
  /** Linux's number. */
  ERRNO("errno");

  private final String key;

  Fact(String key) {
    this.key = key;
  }

  /** Its name in a rule. */
  public String key() {
    return key;
  }
}
