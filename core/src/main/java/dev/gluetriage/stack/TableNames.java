package dev.gluetriage.stack;

/** The incident table's attributes that the stack defines. */
public final class TableNames {
  public static final String KEY = "id";
  public static final String EXPIRY = "expires";

  /**
   * The name of an index, and of the attribute that puts an item in it. A Scan is charged for all
   * that it passes over, and the table's alerts and scripts are a hundred times the size.
   */
  public static final String LISTED = "listed";

  private TableNames() {}
}
